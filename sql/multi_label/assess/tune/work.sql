-- assess/tune/work.sql, by the items of the lists.
-- Takes: doc_terms, alphas, documents
SELECT
  ((SELECT CAST(count(*) AS DOUBLE) FROM input.doc_terms) / count(*) + $alphas)
    * (SELECT greatest(count(DISTINCT item), 1) FROM (SELECT unnest(label) AS item FROM input.documents)) AS cells
FROM input.documents
