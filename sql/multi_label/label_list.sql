-- The labels of one row as a sorted list of text, each once: from a list, from a text that a
-- $separator parts, or from a single label. Blank items are no labels, and NULL stays NULL.
-- Items that were typed lose the white space around them.
-- Takes: label, separator, is_typed
SELECT
  CASE
    WHEN typeof($label) IN ('FLOAT[]', 'DOUBLE[]')
      THEN list_transform(TRY_CAST($label AS DOUBLE[]), lambda item: count.convert(item, ''))
    WHEN typeof($label) LIKE '%]' THEN TRY_CAST($label AS VARCHAR[])
    WHEN $separator THEN string_split(CAST($label AS VARCHAR), $separator)
    WHEN $label IS NOT NULL THEN [count.convert($label, '')]
  END AS items,
  list_transform(list_filter(items, lambda item: NOT count.is_blank(item)), lambda item:
    CASE WHEN $is_typed THEN engine.files.label(item) ELSE item END COLLATE "C"
  ) AS spelled,
  list_sort(list_distinct(spelled)) AS labels
