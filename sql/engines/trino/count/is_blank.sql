-- count/is_blank.sql within one call. Trino's planner would take its OR apart at each use.
-- Takes: label
SELECT coalesce(
  regexp_full_match(CAST($label AS VARCHAR), '[\s\pZ]*')
    OR typeof($label) IN ('REAL', 'DOUBLE') AND CAST($label AS VARCHAR) = 'NaN',
  true
) AS is_blank
