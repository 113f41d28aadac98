-- One row that tells how many of a source's rows can be used, from the counts of its classes.
-- Takes: class_counts
SELECT
  CAST(coalesce(sum(documents) FILTER (WHERE label IS NOT NULL), 0) AS BIGINT) AS used,
  CAST(coalesce(sum(documents) FILTER (WHERE label IS NULL), 0) AS BIGINT) AS skipped,
  CAST(coalesce(sum(bad_weights) FILTER (WHERE label IS NOT NULL), 0) AS BIGINT) AS bad_weights
FROM input.class_counts
