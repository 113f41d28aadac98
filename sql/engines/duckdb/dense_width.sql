-- The number of columns of a model's dense weights, or NULL if it has none. Trying the table out
-- would abort a transaction.
-- Takes: name, catalog
SELECT max(column_count) AS width
FROM duckdb_tables()
WHERE table_name = 'dense_weights' AND schema_name = $name AND database_name = $catalog
