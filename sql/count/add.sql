-- A model's counts plus those of a batch, in the shape of counts.sql.
WITH both_counts AS (
  SELECT * FROM model.observed_classes
  UNION ALL BY NAME
  SELECT * FROM model.observed_terms
  UNION ALL BY NAME
  SELECT * FROM input.batch
)
SELECT
  term,
  label,
  sum(count) AS count,
  sum(occurrences) AS occurrences,
  CAST(sum(documents) AS BIGINT) AS documents,
  sum(weight) AS weight
FROM both_counts
GROUP BY term, label
