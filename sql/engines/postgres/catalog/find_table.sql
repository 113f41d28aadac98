-- The table or view that a name means, if any.
-- Takes: quoted
SELECT catalog, schema, name, is_table FROM engine.catalog.tables() WHERE id = to_regclass($quoted)
