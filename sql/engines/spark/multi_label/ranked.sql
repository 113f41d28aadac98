-- multi_label/ranked.sql where a list is sorted in only one way.
-- Takes: classes, log_odds
SELECT list_transform(
  list_sort(list_transform($classes, lambda class: {'behind': -($log_odds)[class], 'class': class})), lambda entry: entry.class
) AS ranking
