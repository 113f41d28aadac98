-- One row per term: how often it occurs, and in how many documents.
SELECT term, sum(CAST(count AS DOUBLE)) AS occurrences, count(*) AS documents
FROM input.doc_terms
GROUP BY term
