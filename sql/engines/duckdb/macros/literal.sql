-- A value as it is written in SQL.
-- Takes: value
SELECT coalesce('''' || replace(CAST($value AS VARCHAR), '''', '''''') || '''', 'NULL') AS literal
