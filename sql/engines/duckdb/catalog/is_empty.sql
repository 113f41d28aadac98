-- Whether a schema holds nothing at all.
-- Takes: catalog, name
WITH objects AS (
  SELECT database_name, schema_name FROM duckdb_tables()
  UNION ALL SELECT database_name, schema_name FROM duckdb_views()
  UNION ALL SELECT database_name, schema_name FROM duckdb_functions()
  UNION ALL SELECT database_name, schema_name FROM duckdb_sequences()
  UNION ALL SELECT database_name, schema_name FROM duckdb_types() WHERE NOT internal
)
SELECT count(*) = 0 FROM objects WHERE database_name = $catalog AND schema_name = $name
