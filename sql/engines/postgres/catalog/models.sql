-- One row per schema that holds a model, and that this user may read.
SELECT catalog, schema AS name
FROM engine.catalog.tables()
JOIN pg_catalog.pg_attribute ON attrelid = id AND attname = 'sqlnb_model_id'
WHERE name = 'settings' AND has_schema_privilege(schema, 'USAGE') AND has_table_privilege(id, 'SELECT')
ORDER BY schema
