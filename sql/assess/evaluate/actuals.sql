-- One row per label of the examples, with its class. Labels that the model never saw are numbered
-- after its own, so they count as errors. `spelling` keeps labels apart that a collation would merge.
-- Takes: examples
WITH labels AS (
  SELECT DISTINCT label, CAST(label AS VARCHAR) COLLATE "C" AS spelling, above FROM input.examples WHERE is_usable
),
matches AS (
  SELECT labels.label, spelling, above, min(class) AS class, count(class) AS classes, min(parents) AS parents
  FROM labels
  LEFT JOIN model.leaves
    ON count.names(labels.label, leaves.label)
    AND CASE WHEN option.hierarchy THEN coalesce(above = parents, true) ELSE true END
  GROUP BY labels.label, spelling, above
)
SELECT
  label,
  spelling,
  above,
  coalesce(above, parents, []) AS parents,
  classes = 0 AS is_unseen,
  CASE
    WHEN classes = 0 THEN (SELECT count(*) FROM model.leaves) + row_number() OVER (ORDER BY label, spelling, above)
    WHEN option.hierarchy THEN CASE
      WHEN classes > 1 THEN error(
        'The label "' || spelling || '" stands under several parents. '
        || 'Pass the columns of the levels above it as parent_columns := [...].'
      )
      ELSE class
    END
    ELSE class
  END AS class
FROM matches
