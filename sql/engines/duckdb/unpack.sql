-- A list of structs as a table.
-- Takes: packed
SELECT unnest($packed, max_depth := 2)
