-- The rows of a source, in order, whose id the target does not hold yet.
WITH numbered AS (SELECT *, row_number() OVER () AS sqlnb_position FROM input.source)
SELECT * EXCLUDE (sqlnb_position)
FROM numbered
WHERE CASE WHEN $id IS NULL THEN error('The id column holds a NULL, so rows cannot be told apart.') ELSE true END
  AND CASE WHEN $is_appended_to THEN $id NOT IN (SELECT $id FROM input.target WHERE $id IS NOT NULL) ELSE true END
ORDER BY sqlnb_position
