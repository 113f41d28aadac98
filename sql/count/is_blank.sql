-- Whether a label is missing: NULL, NaN, or nothing but white space.
-- Takes: label
SELECT
  $label AS label,
  label IS NULL
    OR (typeof(label) = 'VARCHAR' OR typeof(label) LIKE 'ENUM%')
      AND regexp_full_match(CAST(label AS VARCHAR), '[\s\pZ]*')
    OR typeof(label) IN ('FLOAT', 'DOUBLE') AND CAST(label AS VARCHAR) IN ('nan', 'NaN') AS is_blank
