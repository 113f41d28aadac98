-- One row per term and label that occur together.
--   count       = sum over the label's documents of weight * the term's value there
--   occurrences and documents ignore weights; pruning and IDF go by them.
-- Takes: documents, doc_terms
SELECT
  term,
  label,
  sum(weight * value) AS count,
  sum(CASE WHEN option.binary_weighting THEN 1 ELSE CAST(count AS DOUBLE) END) AS occurrences,
  count(*) AS documents
FROM count.term_values(input.doc_terms, count.vocabulary(input.documents, input.doc_terms))
JOIN input.documents USING (doc)
GROUP BY term, label
