-- The counts of a source, from those of its batches. Each has the rows of count/class_counts.sql,
-- with no term, and those of count/term_counts.sql.
-- Takes: batches
SELECT
  label, sum(documents) AS documents, sum(weight) AS weight, sum(bad_weights) AS bad_weights,
  term, sum(count) AS count, sum(occurrences) AS occurrences
FROM input.batches
GROUP BY term, label
