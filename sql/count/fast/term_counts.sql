-- count/term_counts.sql where the rows of doc_terms carry their document's label and weight.
-- Takes: doc_terms
SELECT
  term,
  label,
  sum(weight * count.value(count, 1)) AS count,
  sum(CASE WHEN option.binary_weighting THEN 1 ELSE CAST(count AS DOUBLE) END) AS occurrences,
  count(*) AS documents
FROM input.doc_terms
GROUP BY term, label
