-- One row per labelled row, with its columns. `above` is the levels over its label as text, or NULL.
-- Takes: labelled
SELECT
  row_number() OVER () AS doc,
  *,
  NOT (
    text IS NULL
    OR count.is_blank(label)
    OR CASE
      WHEN option.hierarchy THEN len(list_filter(coalesce(above, []), lambda level: count.is_blank(level))) > 0
      ELSE false
    END
  ) AS is_usable
FROM input.labelled
