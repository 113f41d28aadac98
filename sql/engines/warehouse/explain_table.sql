-- predict_table.sql with the runner_up and the reasons.
-- Takes: source, text, n, min_probability, min_probabilities, otherwise
WITH numbered AS (SELECT * FROM engine.numbered(input.source)),
documents AS NOT MATERIALIZED (SELECT * FROM engine.documents(numbered, $text)),
doc_terms AS (SELECT * FROM count.doc_terms(documents)),
decisions AS (SELECT * FROM score.term_decisions(documents, doc_terms, 2))
SELECT numbered.*, predictions.*, runner_up, reasons
FROM numbered
LEFT JOIN score.predictions(decisions, NULL, $min_probability, input.min_probabilities, $otherwise)
  ON predictions.doc = numbered.sqlnb_doc
LEFT JOIN score.explain.reasons(doc_terms, decisions, $n) AS explained ON explained.doc = numbered.sqlnb_doc
