-- The label of one text, or its list of them. A lambda cannot hold a subquery, so $labels is named first.
-- Takes: labels, scored
SELECT
  $labels AS listed,
  CASE
    WHEN option.multi_label THEN list_transform(($scored).classes, lambda class: listed[class])
    ELSE listed[($scored).class]
  END AS label
