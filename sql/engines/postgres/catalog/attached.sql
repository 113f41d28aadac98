-- One row per kind of thing that a table has besides its columns and rows.
-- Takes: schema, name
SELECT what
FROM pg_catalog.pg_class AS relation
JOIN engine.catalog.tables() ON id = relation.oid
CROSS JOIN LATERAL (VALUES
  ('row security', relrowsecurity OR id IN (SELECT polrelid FROM pg_catalog.pg_policy)),
  ('grants', relacl IS NOT NULL OR id IN (SELECT attrelid FROM pg_catalog.pg_attribute WHERE attacl IS NOT NULL)),
  ('its owner', pg_get_userbyid(relowner) <> current_user),
  ('indexes', id IN (SELECT indrelid FROM pg_catalog.pg_index)),
  ('keys', id IN (SELECT conrelid FROM pg_catalog.pg_constraint WHERE contype IN ('p', 'u', 'f'))),
  ('constraints', relchecks > 0 OR id IN (SELECT attrelid FROM pg_catalog.pg_attribute WHERE attnum > 0 AND attnotnull)),
  ('defaults', id IN (SELECT attrelid FROM pg_catalog.pg_attribute WHERE atthasdef OR attidentity <> '')),
  ('triggers', id IN (SELECT tgrelid FROM pg_catalog.pg_trigger WHERE NOT tgisinternal)),
  ('rules', id IN (SELECT ev_class FROM pg_catalog.pg_rewrite)),
  ('comments', id IN (SELECT objoid FROM pg_catalog.pg_description WHERE classoid = relation.tableoid)),
  ('its place in a parent table', id IN (SELECT inhrelid FROM pg_catalog.pg_inherits)),
  ('partitions', relkind = 'p'),
  ('its place in a publication', id IN (SELECT prrelid FROM pg_catalog.pg_publication_rel)),
  ('statistics', id IN (SELECT stxrelid FROM pg_catalog.pg_statistic_ext)),
  ('storage options', reloptions IS NOT NULL OR reltablespace <> 0 OR relpersistence = 'u' OR relreplident <> 'd')
) AS kinds(what, is_there)
WHERE schema = $schema AND name = $name AND is_there
