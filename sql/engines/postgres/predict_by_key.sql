-- warehouse/predict_table.sql for rows that have a key. Numbering them would take a single process,
-- and so would a check of the model among the documents.
-- Takes: source, text, top_k, min_probability, min_probabilities, otherwise
WITH documents AS NOT MATERIALIZED (
  SELECT sqlnb_key AS doc, $text AS text, CAST(NULL AS INTEGER) AS actual FROM input.source WHERE $text IS NOT NULL
)
SELECT *
FROM input.source
LEFT JOIN score.predictions(
  score.text_decisions(documents, $top_k), $top_k, $min_probability, input.min_probabilities, $otherwise
) ON predictions.doc = source.sqlnb_key
WHERE engine.check_model()
