-- One row per term and label that occur together.
--   count       = sum over the label's documents of weight * the term's value there
--   occurrences and documents ignore weights; pruning and IDF go by them.
SELECT
  term,
  label,
  sum(weight * value) AS count,
  sum(CASE WHEN $binary_weighting THEN 1 ELSE CAST(count AS DOUBLE) END) AS occurrences,
  count(*) AS documents
FROM input.term_values
JOIN input.documents USING (doc)
GROUP BY term, label
