-- predict_table.sql with the runner_up and the reasons. Each text is tokenized once for both.
-- Takes: source, text, added, n, min_probability, min_probabilities, otherwise
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source)),
documents AS NOT MATERIALIZED (
  SELECT * FROM engine.macros.checked((SELECT sqlnb_doc, $text FROM numbered), numbered, (SELECT $added)) WHERE text IS NOT NULL
),
doc_terms AS MATERIALIZED (SELECT * FROM score.explain.doc_terms(documents)),
decisions AS MATERIALIZED (SELECT * FROM score.term_decisions(documents, doc_terms, 2))
SELECT numbered.* EXCLUDE (sqlnb_doc), predictions.* EXCLUDE (doc), explained.runner_up, explained.reasons
FROM numbered
LEFT JOIN engine.macros.predictions(decisions, (SELECT $min_probability, $min_probabilities), NULL, $otherwise)
  ON predictions.doc = numbered.sqlnb_doc
LEFT JOIN score.explain.reasons(doc_terms, decisions, least(greatest(coalesce($n, 5), 1), option.max_reasons)) AS explained
  ON explained.doc = numbered.sqlnb_doc
WHERE CASE WHEN $n NOT BETWEEN 1 AND option.max_reasons THEN error(format('n must be from 1 to {:,}.', option.max_reasons)) ELSE true END
ORDER BY numbered.sqlnb_doc
