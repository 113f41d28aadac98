-- The rows of a model's table, each with its node in the restored model. Classes are numbered anew,
-- because their labels may have been changed in the table.
-- Takes: rows, classes
WITH numbers AS (
  SELECT classes.class, leaves.class AS node
  FROM input.classes
  JOIN model.leaves ON CAST(path AS VARCHAR) COLLATE "C" = CAST(classes.label AS VARCHAR) COLLATE "C"
)
SELECT kind, term, CASE WHEN option.hierarchy THEN listed.class ELSE node END AS node, parent, value
FROM input.rows AS listed
LEFT JOIN numbers ON CASE WHEN option.hierarchy THEN false ELSE numbers.class = listed.class END
