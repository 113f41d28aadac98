-- One row per label of the examples, with its class. Labels that the model never saw are numbered
-- after its own, so they count as errors. `above` is the levels over a label, where they are given.
WITH labels AS (SELECT DISTINCT label, above FROM input.examples WHERE is_usable),
matches AS (
  SELECT labels.label, above, min(class) AS class, count(class) AS classes, min(parents) AS parents
  FROM labels
  LEFT JOIN model.leaves
    ON input.names(labels.label, leaves.label) AND coalesce(above = parents, true)
  GROUP BY labels.label, above
)
SELECT
  label,
  above,
  coalesce(above, parents, []) AS parents,
  classes = 0 AS is_unseen,
  CASE
    WHEN classes > 1 THEN error(
      'The label "' || CAST(label AS VARCHAR) || '" stands under several parents. '
      || 'Pass the columns of the levels above it as parent_columns := [...].'
    )
    WHEN classes = 1 THEN class
    ELSE (SELECT count(*) FROM model.leaves) + row_number() OVER (ORDER BY label, above)
  END AS class
FROM matches
