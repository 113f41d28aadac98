-- A label or id in the type of a model's own. By way of text it cannot be rounded: what does not
-- fit is NULL in Spark, and an error in PostgreSQL.
-- Takes: value, try_cast_of
SELECT
  CAST($value AS VARCHAR) AS text,
  input.try_cast_of(CASE
    WHEN count.is_blank($value) THEN NULL
    WHEN typeof($value) IN ('FLOAT', 'DOUBLE') THEN regexp_replace(text, '\.0$', '')
    ELSE text
  END) AS converted
