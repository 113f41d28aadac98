-- One row: the most rows that scoring one document can take.
SELECT
  ((SELECT count(*) FROM input.doc_terms) / count(*) + $alphas) * count(DISTINCT label) AS cells
FROM input.documents
