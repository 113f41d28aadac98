-- score/text_decisions.sql for a batch of (text, actual) rows, in their order. DuckDB runs this.
-- Takes: batch, top_k
WITH documents AS MATERIALIZED (SELECT row_number() OVER () AS doc, * FROM input.batch)
SELECT * EXCLUDE (doc) FROM score.text_decisions(documents, $top_k) ORDER BY doc
