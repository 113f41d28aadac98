-- One row per labelled row. `above` is the levels over its label, where they are given.
-- Takes: labelled
SELECT
  row_number() OVER () AS doc,
  text,
  label,
  CAST(above AS VARCHAR[]) AS above,
  NOT (
    text IS NULL
    OR count.is_blank(label)
    OR CASE
      WHEN option.hierarchy
        THEN len(list_filter(coalesce(CAST(above AS VARCHAR[]), []), lambda level: count.is_blank(level))) > 0
      ELSE false
    END
  ) AS is_usable
FROM input.labelled
