-- score/decisions.sql and score/with_levels.sql on lists of log scores.
WITH bests AS (
  SELECT
    *,
    list_max(log_scores) AS best,
    input.temperature(temperature, length_power, known_terms) AS heat
  FROM input.scores
),
shared AS (
  SELECT *, list_position(log_scores, best) AS top, input.shares(log_scores, best, heat) AS shares
  FROM bests
),
totals AS (
  SELECT
    *,
    list_sum(shares) AS total,
    greatest(list_max(log_scores[:top - 1]), list_max(log_scores[top + 1:])) AS runner_up
  FROM shared
),
margins AS (SELECT *, input.gap(runner_up, best) AS margin FROM totals),
winners AS (
  SELECT *, CASE WHEN margin = 0 THEN input.winner(log_scores) ELSE top END AS class FROM margins
)
SELECT
  doc, actual, known_terms, class, margin,
  1 / total AS probability,
  coalesce(shares[actual], 0) / total AS actual_probability,
  list_transform(
    list_sort(list_transform(log_scores, lambda score, i: {'gap': input.gap(score, best), 'i': i}))[:$top_k],
    lambda entry: {'class': entry.i, 'probability': shares[entry.i] / total}
  ) AS ranking,
  list_transform(routes[class], lambda node: list_sum(list_select(shares, members[node])) / total)
    AS level_probabilities
FROM winners
