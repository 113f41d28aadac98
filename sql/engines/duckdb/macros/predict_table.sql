-- One row per row of a table or view, in its order, with the prediction added. The input is read
-- once, because two reads of a view need not give the same rows in the same order.
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source)),
documents AS NOT MATERIALIZED (SELECT * FROM input.documents(numbered) WHERE text IS NOT NULL),
predictions AS (
  SELECT COLUMNS(lambda name: name <> 'candidates' OR $top_k IS NOT NULL)
  FROM input.predictions(documents)
)
SELECT numbered.* EXCLUDE (sqlnb_doc), predictions.* EXCLUDE (doc)
FROM numbered
LEFT JOIN predictions ON predictions.doc = numbered.sqlnb_doc
ORDER BY numbered.sqlnb_doc
