-- Two tables in the shape of counts.sql, added up.
-- Takes: counts, batch
WITH both_counts AS (
  SELECT term, label, count, occurrences, documents, weight FROM input.counts
  UNION ALL
  SELECT term, label, count, occurrences, documents, weight FROM input.batch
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
