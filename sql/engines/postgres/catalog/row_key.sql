-- One row if a table's rows can be told apart by their place, with whether they lie in several tables.
-- They must be stored here, and be the same at each read, which a policy need not make them. This
-- role must be allowed to read the place, and to call the model's functions.
-- Takes: quoted, schema, functions
WITH RECURSIVE family(id) AS (
  SELECT CAST(to_regclass($quoted) AS oid)
  UNION
  SELECT inhrelid FROM pg_catalog.pg_inherits JOIN family ON inhparent = family.id
)
SELECT count(*) > 1 AS has_children
FROM family
JOIN pg_catalog.pg_class ON pg_class.oid = family.id
LEFT JOIN pg_catalog.pg_am ON pg_am.oid = relam
HAVING bool_and(relpersistence <> 't' AND (relkind = 'p' OR coalesce(amname = 'heap', false)))
  AND has_table_privilege(to_regclass($quoted), 'SELECT')
  AND NOT row_security_active(to_regclass($quoted))
  AND len($functions) = (
    SELECT count(*)
    FROM pg_catalog.pg_proc
    WHERE pronamespace = to_regnamespace($schema)
      AND proname IN (SELECT unnest($functions))
      AND has_function_privilege(pg_proc.oid, 'EXECUTE')
  )
