-- The rows of a source, in order, whose id the target does not hold yet.
WITH numbered AS (SELECT *, row_number() OVER () AS sqlnb_position FROM input.source)
SELECT * EXCLUDE (sqlnb_position)
FROM numbered
WHERE $new_id NOT IN (SELECT $id FROM input.target WHERE $id IS NOT NULL)
ORDER BY sqlnb_position
