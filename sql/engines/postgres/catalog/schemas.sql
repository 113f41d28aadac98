-- One row per schema of the database.
SELECT
  current_database() AS catalog,
  nspname AS name,
  true AS is_current,
  current_setting('transaction_read_only') = 'on' AS is_read_only
FROM pg_catalog.pg_namespace
