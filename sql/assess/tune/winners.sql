-- Of each document's scores only the winner's, which is all that accuracy needs.
-- Takes: scores
WITH scores AS MATERIALIZED (SELECT doc, class, log_score FROM input.scores),
bests AS (SELECT doc, max(log_score) AS best FROM scores GROUP BY doc)
SELECT doc, 0 AS known_terms, min(class) AS class, best AS log_score
FROM scores
JOIN bests USING (doc)
WHERE score.gap(log_score, best) = 0
GROUP BY doc, best
