-- One row per schema of every attached database.
SELECT
  database_name AS catalog,
  schema_name AS name,
  database_name = current_database() AS is_current,
  readonly AS is_read_only
FROM duckdb_schemas()
JOIN duckdb_databases() USING (database_name)
