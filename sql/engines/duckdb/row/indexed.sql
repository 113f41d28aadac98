-- The dense weights of some terms, or of all. DuckDB plans a query of a table anew for each text, so
-- this one is as small as it can be. An index can look its terms up.
-- Takes: terms
SELECT term, coalesce(idf, 0) AS idf, each.node(this.column)
FROM model.dense_weights
WHERE CASE WHEN $terms THEN list_contains($terms, term) ELSE true END
