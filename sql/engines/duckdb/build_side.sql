-- A table's rows, for the build side of a hash join: packed into one row and unpacked again. The
-- planner takes unnest() to keep the row count, so it would otherwise build the hash table on all
-- the terms of all the documents.
-- Takes: small
SELECT unnest(packed, max_depth := 2)
FROM (SELECT list(packed_row) AS packed FROM input.small AS packed_row)
