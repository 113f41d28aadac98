-- One row per document and term in it, with the term's value there. Under TF-IDF a document's
-- values have a Euclidean length of 1, and a term outside the vocabulary has no value.
WITH unscaled AS (
  SELECT doc, term, count, input.value(count, idf) AS value, vocabulary.term IS NOT NULL AS is_known
  FROM input.doc_terms
  LEFT JOIN input.vocabulary USING (term)
)
SELECT
  doc, term, count, is_known,
  CASE
    WHEN $tfidf THEN value / sqrt(sum(value * value) OVER (PARTITION BY doc))
    ELSE value
  END AS value
FROM unscaled
