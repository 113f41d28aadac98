-- One row per term and label that occur together.
--   count       = sum over the label's documents of weight * the term's value there, or of
--                 the weight alone for a variant that is solved from the documents themselves
--   occurrences and documents ignore weights; pruning and IDF go by them.
-- Takes: documents, doc_terms
SELECT
  term,
  label,
  -- sign(count) is 1. It keeps DuckDB from grouping doc_terms before the join, which saves no row.
  sum(weight * CASE WHEN option.is_solved THEN sign(count) ELSE value END) AS count,
  sum(CASE WHEN option.binary_weighting THEN 1 ELSE CAST(count AS DOUBLE) END) AS occurrences,
  count(*) AS documents
FROM either(CASE
  WHEN option.is_solved THEN input.doc_terms
  ELSE count.term_values(input.doc_terms, count.vocabulary(input.documents, input.doc_terms))
END) AS doc_terms
JOIN input.documents USING (doc)
GROUP BY term, label
