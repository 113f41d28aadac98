-- A model as one table. docs/table.md describes its rows.
-- Takes: classes, settings, stop_words, counts, weights
SELECT
  'class' AS kind, CAST(NULL AS VARCHAR) AS name, CAST(NULL AS VARCHAR) AS term, class,
  CAST(NULL AS INTEGER) AS parent, label, CAST(NULL AS VARCHAR) AS text, CAST(weight AS DOUBLE) AS value,
  CAST(documents AS BIGINT) AS documents, CAST(NULL AS DOUBLE) AS occurrences
FROM input.classes
UNION ALL SELECT 'setting', name, NULL, NULL, NULL, NULL, text, value, NULL, NULL FROM input.settings
UNION ALL SELECT 'stop_word', NULL, term, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM input.stop_words
UNION ALL SELECT 'term', NULL, term, NULL, NULL, NULL, NULL, idf, documents, occurrences FROM model.vocabulary
UNION ALL SELECT 'count', NULL, term, node, NULL, NULL, NULL, count, documents, occurrences FROM input.counts
UNION ALL SELECT kind, NULL, term, class, parent, NULL, NULL, value, NULL, NULL FROM input.weights
