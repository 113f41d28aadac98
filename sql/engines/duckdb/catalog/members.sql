-- One row per table, view and macro of a schema.
-- Takes: catalog, name
WITH objects AS (
  SELECT database_name, schema_name, table_name AS name FROM duckdb_tables()
  UNION ALL SELECT database_name, schema_name, view_name FROM duckdb_views()
  UNION ALL SELECT database_name, schema_name, function_name FROM duckdb_functions()
)
SELECT lower(name) AS name FROM objects WHERE database_name = $catalog AND schema_name = $name
