-- A value of a column that is not blank and cannot take another type, if there is one.
-- Takes: column, source, conversion
SELECT CAST($column AS VARCHAR) AS value
FROM input.source
WHERE $conversion IS NULL AND NOT count.is_blank($column)
LIMIT 1
