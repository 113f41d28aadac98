-- Of each document's scores only the best, in one pass. The nudge breaks ties as decisions.sql does.
SELECT
  doc,
  0 AS known_terms,
  arg_max(class, log_score - class * 1e-12 * (1 + abs(log_score))) AS class,
  max(log_score) AS log_score
FROM input.scores
GROUP BY doc
