-- One row: what the thresholds of assess/thresholds.sql keep in all, and how much of that is right.
-- Takes: chosen
SELECT
  CAST(round(sum(coverage * documents)) AS BIGINT) AS kept,
  sum(precision * coverage * documents) / sum(coverage * documents) AS precision
FROM input.chosen
