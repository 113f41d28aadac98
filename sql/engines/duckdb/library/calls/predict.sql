-- Each row of a table or view, in its order, with predicted_label, probability, margin and known_terms.
--   FROM sqlnb_predict('router', 'inbox', body, min_probability := 0.8, otherwise := 'triage');
-- Takes: source_table, text_column, min_probability, min_probabilities, otherwise, top_k
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source_table)),
documents AS NOT MATERIALIZED (
  SELECT *
  FROM engine.macros.checked(
    (SELECT sqlnb_doc, $text_column FROM numbered), numbered,
    (SELECT ['predicted_label', 'probability', 'margin', 'known_terms', CASE WHEN $top_k > 0 THEN 'candidates' END])
  )
  WHERE text IS NOT NULL
)
SELECT numbered.* EXCLUDE (sqlnb_doc), predictions.* EXCLUDE (doc)
FROM numbered
LEFT JOIN engine.macros.predictions(
  library.decisions(documents, $top_k), (SELECT $min_probability, $min_probabilities), $top_k, $otherwise
) ON predictions.doc = numbered.sqlnb_doc
-- The planner drops all that an empty model would score, and with it the settings' own error.
WHERE (SELECT models FROM model.settings) = 1
ORDER BY numbered.sqlnb_doc
