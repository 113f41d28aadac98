-- One row per table or view that a user has.
SELECT database_name AS catalog, schema_name AS schema, table_name AS name, true AS is_table
FROM duckdb_tables()
UNION ALL
SELECT database_name, schema_name, view_name, false FROM duckdb_views() WHERE NOT internal
