-- score/probabilities.sql on lists of log scores: one row per document and class.
WITH bests AS (
  SELECT
    *,
    list_max(log_scores) AS best,
    input.temperature(temperature, length_power, known_terms) AS heat
  FROM input.scores
),
shared AS (SELECT doc, log_scores, input.shares(log_scores, best, heat) AS shares FROM bests),
totals AS (SELECT *, list_sum(shares) AS total FROM shared)
SELECT
  doc,
  generate_subscripts(log_scores, 1) AS class,
  unnest(log_scores) AS log_score,
  unnest(shares) / total AS probability
FROM totals
