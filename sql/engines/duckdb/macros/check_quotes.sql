-- True, or an error where a column's name was passed as a string, which would be scored as the
-- text of every row.
-- Takes: arguments
SELECT CASE
  WHEN count(*) = 0 THEN true
  ELSE error('Write the column without single quotes: ' || min(column_name) || ' is a string.')
END
FROM (DESCRIBE SELECT * FROM input.arguments)
WHERE regexp_full_match(column_name, '''[^'']*''')
