-- The dense weights of some terms, as text for row/from_weights.sql. DuckDB plans a query of a table
-- anew for each text, so this one is as small as it can be. An index can look its terms up.
-- Takes: terms
SELECT term, idf, CAST([each.node(this.column)] AS VARCHAR) AS weights
FROM model.dense_weights
WHERE list_contains($terms, term)
