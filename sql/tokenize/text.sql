-- Several columns as one text, with spaces between them. NULL only where all of them are.
-- Takes: columns
SELECT
  CASE WHEN coalesce($columns) IS NOT NULL THEN concat_ws(' ', $columns) END AS text
