-- One row: the share of some documents that are right, with its 95% interval.
-- Takes: hits
WITH mean AS (
  SELECT avg(CAST(is_right AS INTEGER)) AS accuracy, CAST(count(*) AS DOUBLE) AS size FROM input.hits
)
SELECT
  CAST(size AS BIGINT) AS scored,
  accuracy,
  assess.evaluate.wilson(accuracy, size, -1) AS accuracy_low,
  assess.evaluate.wilson(accuracy, size, 1) AS accuracy_high
FROM mean
