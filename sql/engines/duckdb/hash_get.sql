-- The value of a key in what hash_table.sql made, or NULL.
-- Takes: table, key
SELECT ($table)[CAST(hash($key) % CAST(len($table) AS UBIGINT) AS BIGINT) + 1][$key] AS value
