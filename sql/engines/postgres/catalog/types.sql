-- One row per type with one of the $ids. `item` is the type itself, or that of a list's items.
-- Takes: ids
SELECT
  CAST(pg_type.oid AS BIGINT) AS id,
  nspname AS schema,
  typname AS name,
  typcategory = 'A' AS is_list,
  ltrim(typname, '_') AS item
FROM pg_catalog.pg_type
JOIN pg_catalog.pg_namespace ON pg_namespace.oid = typnamespace
WHERE pg_type.oid IN (SELECT unnest($ids))
