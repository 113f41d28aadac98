-- Whether a value, of any type, stands for a label. "True" means true, and "1.0" means 1.
-- Takes: value, label
SELECT
  CASE
    WHEN typeof($label) = 'VARCHAR' THEN CAST($value AS VARCHAR) = CAST($label AS VARCHAR)
    ELSE regexp_replace(lower(CAST($value AS VARCHAR)), '\.0+$', '')
      = regexp_replace(lower(CAST($label AS VARCHAR)), '\.0+$', '')
  END AS is_match
