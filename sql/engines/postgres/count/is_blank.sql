-- count/is_blank.sql, which spares most labels its regular expression.
-- Takes: label
SELECT
  $label AS label,
  label IS NULL OR CASE
    WHEN ascii(CAST(label AS VARCHAR)) BETWEEN 33 AND 126 THEN CAST(label AS VARCHAR) = 'NaN' AND typeof(label) = 'DOUBLE'
    ELSE regexp_full_match(CAST(label AS VARCHAR), '[\s\pZ]*')
  END AS is_blank
