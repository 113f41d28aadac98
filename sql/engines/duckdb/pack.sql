-- One value: the rows of a sorted table as a list of structs. A bare list() would lose the order.
-- Takes: unpacked
SELECT coalesce(list(packed_row ORDER BY position), [])
FROM (SELECT packed_row, row_number() OVER () AS position FROM input.unpacked AS packed_row)
