-- One row per actual and predicted label that occur together.
-- Takes: decisions, labels
WITH pairs AS (SELECT actual, class, count(*) AS count FROM input.decisions GROUP BY actual, class),
labels AS (SELECT * FROM input.labels)
SELECT
  truth.label AS actual,
  guess.label AS predicted,
  count,
  CASE WHEN option.hierarchy THEN truth.parents END AS actual_parents,
  CASE WHEN option.hierarchy THEN guess.parents END AS predicted_parents
FROM pairs
JOIN labels AS truth ON truth.class = pairs.actual
JOIN labels AS guess ON guess.class = pairs.class
ORDER BY truth.class, guess.class
