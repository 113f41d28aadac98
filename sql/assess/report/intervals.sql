-- One row per row of `shares`, with the 95% interval of the share of its `kept` rows that are right.
-- Takes: shares
SELECT
  *,
  assess.evaluate.wilson(precision, CAST(kept AS DOUBLE), -1) AS low,
  assess.evaluate.wilson(precision, CAST(kept AS DOUBLE), 1) AS high
FROM input.shares
WHERE kept > 0
