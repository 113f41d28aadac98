-- One row: the standard error of the difference in micro F1 between two models on the same
-- documents. 1 - F1 is the number of wrong and missed labels over that of predicted and actual ones.
-- Takes: one, other
WITH sizes AS (
  SELECT
    len(one.actual) + (len(one.predicted) + len(other.predicted)) / 2.0 AS labels,
    len(one.predicted) - 2 * len(list_intersect(one.actual, one.predicted))
      - len(other.predicted) + 2 * len(list_intersect(other.actual, other.predicted)) AS more_errors
  FROM input.one
  JOIN input.other USING (doc)
)
SELECT sqrt(sum(more_errors * more_errors)) / greatest(sum(labels), 1) AS noise FROM sizes
