-- The table of a model that count.sql has counted, or an error if there was nothing to learn from.
-- Takes: settings, stop_words, weights, calibration
WITH classes AS (SELECT class, label, documents, documents AS weight FROM model.leaves),
sizes AS (SELECT count(*) AS terms, count(DISTINCT node) AS classes FROM model.counts),
settings AS (
  SELECT name, text, value FROM input.settings
  UNION ALL
  SELECT name, NULL, value FROM input.calibration
  UNION ALL
  SELECT 'model_rows', NULL, NULL
  UNION ALL
  SELECT 'format_version', NULL, CASE
    WHEN terms = 0 THEN error('There is nothing to train on: no row has both a label and a text with a term.')
    WHEN classes > option.max_classes THEN error('The labels are too many to be classes. Check the label column.')
    ELSE option.format_version
  END
  FROM sizes
)
SELECT
  kind, name, term, class, parent, label, text,
  -- A window, because some engines would train again to count the rows apart.
  CASE WHEN name = 'model_rows' THEN CAST(count(nullif(kind, 'setting')) OVER () AS DOUBLE) ELSE value END AS value,
  documents, occurrences
FROM library.rows(classes, settings, input.stop_words, model.counts, input.weights)
