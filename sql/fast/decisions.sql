-- score/decisions.sql and score/with_levels.sql on one row per document.
WITH winners AS (
  SELECT *, coalesce(input.each_class(CASE WHEN $column >= lowest_tie THEN $class END)) AS class
  FROM input.shares
),
rivals AS (
  SELECT
    *,
    greatest(input.each_class(CASE WHEN class <> $class THEN $column END), NULL) AS runner_up,
    CASE WHEN $top_k THEN list_transform(
      list_sort(
        list_transform(log_scores, lambda score, i: {'gap': input.gap(score, best), 'i': i}),
        -- sqlglot drops a lone 'ASC', and then the setting default_order would decide.
        'ASC', 'NULLS FIRST'
      )[:$top_k],
      lambda entry: entry.i
    ) END AS ranking
  FROM winners
)
SELECT
  doc, actual, known_terms, sharpness, class,
  1 / total AS probability,
  input.gap(runner_up, best) AS margin,
  coalesce(input.share(log_scores[actual], best, sharpness), 0) / total AS actual_probability,
  ranking,
  CASE WHEN $top_k THEN list_transform(ranking, lambda i: input.share(log_scores[i], best, sharpness) / total) END
    AS ranked_probabilities,
  input.if_hierarchy(level_probabilities := list_transform(routes[class], lambda node:
    list_sum(list_transform(members[node], lambda i: input.share(log_scores[i], best, sharpness))) / total
  ))
FROM rivals
