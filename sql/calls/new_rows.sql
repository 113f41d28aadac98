-- The first row of each id that the target does not hold yet, in the order of the source.
WITH numbered AS (SELECT *, row_number() OVER () AS sqlnb_position FROM input.source)
SELECT * EXCLUDE (sqlnb_position)
FROM numbered
WHERE CASE WHEN $is_appended_to THEN $new_id NOT IN (SELECT $id FROM input.target WHERE $id IS NOT NULL) ELSE true END
QUALIFY row_number() OVER (PARTITION BY $new_id ORDER BY sqlnb_position) = 1
ORDER BY sqlnb_position
