-- One row per table and view of a schema.
-- Takes: name
SELECT name FROM engine.catalog.tables() WHERE schema = $name
