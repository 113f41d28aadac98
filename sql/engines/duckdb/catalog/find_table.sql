-- The tables and views that a name can mean. One qualifier may be a schema or a database.
-- Takes: qualifiers, name
WITH wanted AS (
  SELECT list_transform(CAST($qualifiers AS VARCHAR[]), lambda part: lower(part)) AS qualifiers
)
SELECT catalog, schema, name, is_table
FROM engine.catalog.tables(), wanted
WHERE lower(name) = lower($name) AND CASE len(qualifiers)
  WHEN 0 THEN in_search_path(catalog, schema)
  WHEN 1 THEN
    qualifiers = [lower(schema)] AND (catalog = current_database() OR in_search_path(catalog, schema))
    OR qualifiers = [lower(catalog)] AND (schema = 'main' OR in_search_path(catalog, schema))
  ELSE qualifiers = [lower(catalog), lower(schema)]
END
ORDER BY catalog <> 'temp', catalog <> current_database(), schema <> current_schema()
