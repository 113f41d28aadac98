-- A label or id in the type of a model's own, as "7" from a file must become 7. NULL where that
-- fails, or where it would round.
SELECT
  CASE
    WHEN typeof($like) <> 'FLOAT'
      AND TRY_CAST(try(cast_to_type($value, $like)) AS DOUBLE) <> TRY_CAST($value AS DOUBLE) THEN NULL
    ELSE try(cast_to_type($value, $like))
  END AS converted
