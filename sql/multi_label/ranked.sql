-- Some classes, from the highest log odds down. Those that tie stay in their own order.
-- Takes: classes, log_odds
SELECT
  list_transform($classes, lambda class: {'behind': -($log_odds)[class], 'class': class}) AS entries,
  -- sqlglot drops a lone 'ASC', and then the setting default_order would decide.
  list_transform(list_sort(entries, 'ASC', 'NULLS FIRST'), lambda entry: entry.class) AS ranking
