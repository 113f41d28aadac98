-- score/probabilities.sql from one row per document.
SELECT
  doc,
  generate_subscripts(log_scores, 1) AS class,
  unnest(log_scores) AS log_score,
  unnest(shares) / total AS probability
FROM input.shares
