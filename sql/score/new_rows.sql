-- The first row of each id that the target does not hold yet, in the order of the source.
-- Takes: new_id, source, is_appended_to, id, target, columns
WITH numbered AS (SELECT *, $new_id AS sqlnb_id, row_number() OVER () AS sqlnb_position FROM input.source),
ranked AS (
  SELECT *, row_number() OVER (PARTITION BY sqlnb_id ORDER BY sqlnb_position) AS sqlnb_rank
  FROM numbered
  WHERE CASE
    WHEN $is_appended_to THEN NOT EXISTS (
      SELECT * FROM (SELECT $id AS id FROM input.target) AS written WHERE written.id = numbered.sqlnb_id
    )
    ELSE true
  END
)
SELECT $columns FROM ranked WHERE sqlnb_rank = 1 ORDER BY sqlnb_position
