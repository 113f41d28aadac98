-- predict_table.sql in constant memory. In place of a number, each row carries itself along, so
-- nothing has to be held, joined back or sorted.
-- Takes: source, text, added, top_k, min_probability, min_probabilities, otherwise
WITH carried AS NOT MATERIALIZED (SELECT sqlnb_row AS sqlnb_doc, * FROM query_table($source) AS sqlnb_row),
documents AS NOT MATERIALIZED (SELECT * FROM engine.macros.checked((SELECT sqlnb_doc, $text FROM carried), carried, (SELECT $added)))
SELECT unnest(doc), CASE WHEN known_terms IS NOT NULL THEN COLUMNS(* EXCLUDE (doc)) END
FROM engine.macros.predictions(
  score.row.decisions(engine.row.scores(documents), $top_k),
  (SELECT $min_probability, $min_probabilities), $top_k, $otherwise
)
