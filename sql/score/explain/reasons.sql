-- One row per decision with a ranking: its runner-up, and the $n terms that most decide between the two.
-- Takes: doc_terms, decisions, n
WITH rivals AS (SELECT doc, ranking[1] AS winner, ranking[2] AS loser FROM input.decisions),
contested AS (SELECT * FROM rivals WHERE loser IS NOT NULL),
plain AS (SELECT * FROM score.explain.strongest(score.term_contributions(input.doc_terms, contested), $n))
SELECT doc, label AS runner_up, coalesce(reasons, []) AS reasons
FROM rivals
LEFT JOIN model.leaves ON leaves.class = loser
LEFT JOIN either(CASE
  WHEN option.smooth THEN plain
  WHEN option.dense THEN score.explain.dense_strongest(input.doc_terms, contested, $n)
  ELSE plain
END) AS strongest USING (doc)
