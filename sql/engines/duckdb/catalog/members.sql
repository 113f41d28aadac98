-- One row per object of a schema.
-- Takes: catalog, name
WITH objects AS (
  SELECT database_name, schema_name, table_name AS name FROM duckdb_tables()
  UNION ALL SELECT database_name, schema_name, view_name FROM duckdb_views()
  UNION ALL SELECT database_name, schema_name, function_name FROM duckdb_functions()
  UNION ALL SELECT database_name, schema_name, sequence_name FROM duckdb_sequences()
  UNION ALL SELECT database_name, schema_name, type_name FROM duckdb_types() WHERE NOT internal
)
SELECT lower(name) AS name FROM objects WHERE database_name = $catalog AND schema_name = $name
