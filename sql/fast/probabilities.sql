-- score/probabilities.sql from one row per document.
SELECT
  doc,
  generate_subscripts(log_scores, 1) AS class,
  unnest(log_scores) AS log_score,
  unnest(list_transform(log_scores, lambda score: input.share(score, best, sharpness))) / total AS probability
FROM input.shares
