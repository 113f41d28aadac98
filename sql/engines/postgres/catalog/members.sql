-- One row per table and view of a schema.
SELECT name FROM input.tables WHERE schema = $name
