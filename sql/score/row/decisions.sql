-- score/class_odds.sql and score/decisions.sql on one row per document, with its log scores as a list.
-- Takes: scores, top_k
WITH bests AS (
  SELECT
    scores.*,
    list_max(log_scores) AS best,
    score.row.winner(log_scores) AS class,
    score.row.sharpness(calibration, known_terms, log_scores) AS sharpness
  FROM input.scores, model.calibration
),
ranked AS (
  SELECT
    *,
    score.row.probabilities(log_scores, sharpness) AS probabilities,
    list_max(list_concat(log_scores[1:(class - 1)], log_scores[(class + 1):])) AS runner_up,
    CASE WHEN $top_k THEN score.row.ranking(log_scores, best)[1:CAST($top_k AS BIGINT)] END AS ranking
  FROM bests
)
SELECT
  doc, actual, known_terms, sharpness, class,
  list_max(probabilities) AS probability,
  score.gap(runner_up, best) AS margin,
  coalesce(probabilities[actual], 0) AS actual_probability,
  CASE WHEN $top_k THEN ranking END AS ranking,
  CASE WHEN $top_k THEN list_select(probabilities, ranking) END AS ranked_probabilities,
  CASE WHEN option.hierarchy THEN list_transform(routes[class], lambda node:
    list_sum(list_select(probabilities, members[node]))
  ) END AS level_probabilities
FROM either(CASE WHEN option.hierarchy THEN (SELECT * FROM ranked, model.arrays) ELSE ranked END)
