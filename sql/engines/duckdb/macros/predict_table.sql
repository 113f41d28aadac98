-- One row per row of a table or view, in its order, with the prediction added. The input is read
-- once, because two reads of a view need not give the same rows in the same order.
-- Takes: source, text, added, top_k, min_probability, min_probabilities, otherwise
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source)),
documents AS NOT MATERIALIZED (
  SELECT * FROM engine.macros.checked((SELECT sqlnb_doc, $text FROM numbered), numbered, (SELECT $added)) WHERE text IS NOT NULL
)
SELECT numbered.* EXCLUDE (sqlnb_doc), predictions.* EXCLUDE (doc)
FROM numbered
LEFT JOIN engine.macros.predictions(
  score.text_decisions(documents, $top_k), (SELECT $min_probability, $min_probabilities), $top_k, $otherwise
) ON predictions.doc = numbered.sqlnb_doc
ORDER BY numbered.sqlnb_doc
