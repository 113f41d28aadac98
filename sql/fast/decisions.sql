-- score/decisions.sql and score/with_levels.sql on one row per document.
WITH winners AS (
  SELECT *, coalesce(input.each_class(CASE WHEN $column >= lowest_tie THEN $class END)) AS class
  FROM input.shares
),
rivals AS (
  SELECT *, greatest(input.each_class(CASE WHEN class <> $class THEN $column END)) AS runner_up
  FROM winners
)
SELECT
  doc, actual, known_terms, sharpness, class,
  1 / total AS probability,
  input.gap(runner_up, best) AS margin,
  coalesce(input.share(log_scores[actual], best, sharpness), 0) / total AS actual_probability,
  list_transform(
    list_sort(
      list_transform(log_scores, lambda score, i: {'gap': input.gap(score, best), 'i': i}),
      -- sqlglot drops a lone 'ASC', and then the setting default_order would decide.
      'ASC', 'NULLS FIRST'
    )[:$top_k],
    lambda entry: {'class': entry.i, 'probability': shares[entry.i] / total}
  ) AS ranking,
  list_transform(routes[class], lambda node: list_sum(list_select(shares, members[node])) / total)
    AS level_probabilities
FROM rivals
