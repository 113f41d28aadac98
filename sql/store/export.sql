-- A stored model as one table: library/rows.sql, and the log scores of some probe texts.
-- Takes: settings, stop_words, probes, label, keeps_documents
WITH classes AS (SELECT class, $label AS label, documents, weight FROM model.leaves),
counts AS (
  SELECT
    -- With several labels per text, the counts of all documents have no class.
    term, coalesce(class, 0) AS node, count, occurrences,
    CASE WHEN $keeps_documents THEN observed_terms.documents ELSE CAST(NULL AS BIGINT) END AS documents
  FROM model.observed_terms
  LEFT JOIN model.leaves ON leaves.path = observed_terms.label
),
documents AS (SELECT doc, text, CAST(NULL AS INTEGER) AS actual FROM input.probes),
doc_terms AS (SELECT * FROM count.doc_terms(documents)),
usual_rows AS (
  SELECT * FROM library.rows(classes, input.settings, input.stop_words, counts, library.weights(model.node_weights, model.term_weights))
  UNION ALL
  SELECT 'threshold', NULL, NULL, class, NULL, NULL, NULL, threshold, NULL, NULL
  FROM score.stored_thresholds()
  WHERE CASE WHEN option.has_thresholds THEN true ELSE false END
),
model_rows AS (
  SELECT * FROM either(CASE
    WHEN option.multi_label THEN (SELECT * FROM usual_rows UNION ALL SELECT * FROM multi_label.model_rows())
    ELSE usual_rows
  END) AS all_rows
)
SELECT * FROM model_rows
UNION ALL
SELECT 'setting', 'model_rows', NULL, NULL, NULL, NULL, NULL, CAST(count(*) AS DOUBLE), NULL, NULL
FROM model_rows
WHERE kind <> 'setting'
UNION ALL
SELECT 'setting', 'checksum', NULL, NULL, NULL, NULL, NULL, checksum, NULL, NULL FROM store.checksum(model_rows)
UNION ALL
SELECT 'probe', documents.doc, NULL, class, NULL, NULL, text, log_score, NULL, NULL
FROM score.log_scores(documents, doc_terms)
JOIN documents ON documents.doc = log_scores.doc
