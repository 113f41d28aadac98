-- The classes from the best log score down, with those that tie for the best in their own order.
-- Takes: log_scores, best
SELECT
  list_transform($log_scores, lambda log_score, i: {'gap': score.gap(log_score, $best), 'class': i}) AS gaps,
  -- sqlglot drops a lone 'ASC', and then the setting default_order would decide.
  list_transform(list_sort(gaps, 'ASC', 'NULLS FIRST'), lambda entry: entry.class) AS ranking
