-- A list of structs as a table.
SELECT unnest($packed, max_depth := 2)
