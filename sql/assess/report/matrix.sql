-- The cells of a sparse matrix of counts, whose rows and columns are numbered from 0.
-- Takes: documents, doc_terms
WITH numbers AS (SELECT doc, row_number() OVER (ORDER BY doc) - 1 AS position FROM input.documents)
SELECT position, dense_rank() OVER (ORDER BY term) - 1 AS term, CAST(count AS DOUBLE) AS count
FROM input.doc_terms
JOIN numbers USING (doc)
