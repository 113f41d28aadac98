-- A label or id in the type of a model's own, as "7" from a file must become 7. NULL where that
-- fails, or where it would round.
-- Takes: value, like
SELECT
  CASE
    -- One missing value makes pandas turn a column of whole numbers into floats.
    WHEN typeof($like) = 'VARCHAR' AND typeof($value) IN ('FLOAT', 'DOUBLE')
      THEN try(cast_to_type(regexp_replace(CAST($value AS VARCHAR), '\.0$', ''), $like))
    WHEN typeof($like) <> 'FLOAT'
      AND TRY_CAST(try(cast_to_type($value, $like)) AS DOUBLE) <> TRY_CAST($value AS DOUBLE) THEN NULL
    ELSE try(cast_to_type($value, $like))
  END AS converted
