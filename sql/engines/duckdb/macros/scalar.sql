-- What input.result makes of row/lookup.sql. DuckDB 1.5 allows no subquery inside a lambda, so
-- the lookup becomes the parameter of one.
-- Takes: result
SELECT list_transform((SELECT * FROM engine.row.lookup()), lambda lookup: input.result(lookup))[1] AS result
