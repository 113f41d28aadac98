-- The vocabulary, with its IDF, of a model of these documents.
-- Takes: documents, doc_terms
WITH frequencies AS (
  SELECT term, sum(CAST(count AS DOUBLE)) AS occurrences, count(*) AS documents FROM input.doc_terms GROUP BY term
)
SELECT * FROM weigh.vocabulary(frequencies, count.class_counts(input.documents))
