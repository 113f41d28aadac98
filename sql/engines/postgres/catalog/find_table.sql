-- The table or view that a name means, if any.
-- Takes: tables, quoted
SELECT catalog, schema, name, is_table FROM input.tables WHERE id = to_regclass($quoted)
