-- What input.result makes of duckdb/lookup.sql. DuckDB 1.5 allows no subquery inside a lambda, so
-- the lookup becomes the parameter of one.
SELECT list_transform($lookups, lambda lookup: input.result(lookup))[1] AS result
