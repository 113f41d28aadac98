-- One value: how many documents have a term that their class lacks, and so are no training rows.
-- Takes: doc_terms, documents
SELECT count(DISTINCT doc) AS strangers
FROM input.doc_terms
JOIN input.documents USING (doc)
LEFT JOIN model.observed_terms USING (term, label)
WHERE observed_terms.term IS NULL
