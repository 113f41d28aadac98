-- One row per table or view.
SELECT
  current_database() AS catalog,
  nspname AS schema,
  relname AS name,
  relkind NOT IN ('v', 'f') AS is_table,
  pg_class.oid AS id
FROM pg_catalog.pg_class
JOIN pg_catalog.pg_namespace ON pg_namespace.oid = relnamespace
WHERE relkind IN ('r', 'v', 'm', 'f', 'p') AND nspname NOT IN ('pg_catalog', 'information_schema')
