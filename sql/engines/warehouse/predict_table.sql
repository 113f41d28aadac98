-- One row per row of a source, with the prediction added.
-- Takes: source, text, top_k, min_probability, min_probabilities, otherwise
WITH numbered AS (SELECT * FROM engine.numbered(input.source)),
documents AS NOT MATERIALIZED (SELECT * FROM engine.documents(numbered, $text))
SELECT *
FROM numbered
LEFT JOIN score.predictions(
  score.text_decisions(documents, $top_k), $top_k, $min_probability, input.min_probabilities, $otherwise
) ON predictions.doc = numbered.sqlnb_doc
