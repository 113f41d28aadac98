-- The number of a model's table of dense weights, which each change makes anew, or NULL if it has
-- none. Trying the table out would abort a transaction.
-- Takes: name, catalog
SELECT max(table_oid) AS number
FROM duckdb_tables()
WHERE table_name = 'dense_weights' AND schema_name = $name AND database_name = $catalog
