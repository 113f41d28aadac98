-- One row per table and view of a schema.
-- Takes: tables, name
SELECT name FROM input.tables WHERE schema = $name
