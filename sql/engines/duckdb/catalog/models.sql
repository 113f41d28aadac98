-- One row per schema that holds a model.
SELECT database_name AS catalog, schema_name AS name
FROM duckdb_tables()
WHERE table_name = 'observed_terms' OR table_name = 'settings' AND contains(sql, 'sqlnb_model_id')
GROUP BY database_name, schema_name
HAVING count(*) = 2
ORDER BY database_name <> current_database() ASC, database_name ASC, schema_name ASC
