-- One row per row of a source, with the prediction added.
WITH numbered AS (
  SELECT * FROM spread((SELECT row_number() OVER () AS sqlnb_doc, * FROM input.source), sqlnb_doc) AS spread
),
documents AS NOT MATERIALIZED (SELECT * FROM input.documents(numbered))
SELECT *
FROM numbered
LEFT JOIN input.predictions(documents) ON predictions.doc = numbered.sqlnb_doc
