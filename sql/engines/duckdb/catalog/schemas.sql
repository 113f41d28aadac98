-- One row per schema of every attached database. `foreign_type` is such as sqlite or ducklake.
SELECT
  database_name AS catalog,
  schema_name AS name,
  database_name = current_database() AS is_current,
  readonly AS is_read_only,
  CASE WHEN type NOT IN ('duckdb', 'motherduck') THEN type END AS foreign_type
FROM duckdb_schemas()
JOIN duckdb_databases() USING (database_name)
