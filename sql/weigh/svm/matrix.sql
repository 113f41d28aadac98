-- count/term_values.sql with numbers for documents and terms: one row per x that is not 0.
-- Takes: documents, terms, doc_terms
WITH unscaled AS MATERIALIZED (
  SELECT documents.number AS doc, terms.number AS term, CAST(count.value(count, idf) AS FLOAT) AS x
  FROM input.doc_terms
  JOIN input.terms USING (term)
  JOIN input.documents USING (doc)
),
lengths AS (SELECT doc, CAST(count.fast.norm(x) AS FLOAT) AS length FROM unscaled GROUP BY doc)
SELECT unscaled.doc, term, x / CASE WHEN option.tfidf THEN length ELSE 1 END AS x
FROM unscaled
LEFT JOIN lengths ON CASE WHEN option.tfidf THEN lengths.doc = unscaled.doc ELSE false END
-- A pass then meets the terms in order, and few enough documents at a time for the processor's cache.
ORDER BY unscaled.doc // 32768, term
