-- One row: the most rows that scoring one document can take.
-- Takes: doc_terms, alphas, documents
SELECT
  ((SELECT CAST(count(*) AS DOUBLE) FROM input.doc_terms) / count(*) + $alphas) * count(DISTINCT label) AS cells
FROM input.documents
