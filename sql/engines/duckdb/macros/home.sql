-- What goes before the name of a model in the database that the caller names, if any.
-- Takes: catalog
SELECT concat('"' || replace($catalog, '"', '""') || '".') AS home
