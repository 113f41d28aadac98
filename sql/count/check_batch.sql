-- One row that tells how many of a source's rows can be used, from the counts of its classes.
SELECT
  coalesce(sum(documents) FILTER (WHERE label IS NOT NULL), 0) AS used,
  coalesce(sum(documents) FILTER (WHERE label IS NULL), 0) AS skipped,
  coalesce(sum(bad_weights) FILTER (WHERE label IS NOT NULL), 0) AS bad_weights
FROM input.class_counts
