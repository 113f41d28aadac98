-- A table's rows, disguised as one row. The planner takes unnest() to keep the row count, so it
-- would otherwise build the hash table of a join on all the terms of all the documents.
SELECT unnest(packed, max_depth := 2)
FROM (SELECT list(packed_row) AS packed FROM input.unpacked AS packed_row)
