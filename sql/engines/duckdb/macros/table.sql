-- A table of the model, in the database that the caller names or else in the current one.
SELECT query(concat('FROM ', '"' || replace($catalog, '"', '""') || '".', $table)) AS model_table
