-- One row per kind of thing that a table has besides its columns and rows.
-- Takes: triggers, catalog, schema, name
WITH attached AS (
  SELECT database_name, schema_name, table_name,
    CASE WHEN constraint_type IN ('CHECK', 'NOT NULL') THEN 'constraints' ELSE 'keys' END AS what
  FROM duckdb_constraints()
  UNION SELECT database_name, schema_name, table_name, 'indexes' FROM duckdb_indexes()
  UNION SELECT database_name, schema_name, table_name, 'defaults'
  FROM duckdb_columns() WHERE column_default IS NOT NULL
  UNION SELECT database_name, schema_name, table_name, 'comments'
  FROM duckdb_columns() WHERE comment IS NOT NULL
  UNION SELECT database_name, schema_name, table_name, 'comments'
  FROM duckdb_tables() WHERE comment IS NOT NULL
  UNION SELECT database_name, schema_name, table_name, 'collations'
  -- "C" is the one that a model's own labels bring along.
  FROM duckdb_tables() WHERE regexp_matches(sql, ' COLLATE "?[^"C]')
  UNION SELECT database_name, schema_name, table_name, 'triggers' FROM input.triggers
)
SELECT what
FROM attached
WHERE database_name = $catalog AND schema_name = $schema AND table_name = $name
ORDER BY what
