-- One row per document and term in it, with the term's value there. Under TF-IDF a document's
-- values have a Euclidean length of 1, and a term outside the vocabulary has no value.
-- Takes: doc_terms, vocabulary
WITH unscaled AS (
  SELECT doc, doc_terms.term, count, count.value(count, idf) AS value, vocabulary.term IS NOT NULL AS is_known
  FROM input.doc_terms
  LEFT JOIN input.vocabulary ON vocabulary.term = doc_terms.term
)
SELECT
  doc, term, count, is_known,
  value / CASE WHEN option.tfidf THEN sqrt(sum(value * value) OVER (PARTITION BY doc)) ELSE 1 END AS value
FROM unscaled
