-- One row: how good a model's table is on labelled rows. Labels that it never saw count as errors.
-- Takes: arguments
WITH examples AS (
  SELECT tokenize.limited(CAST(text AS VARCHAR)) AS text, CAST(label AS VARCHAR) COLLATE "C" AS spelling, label
  FROM input.arguments
  WHERE text IS NOT NULL AND NOT count.is_blank(label) AND count.check_is_single(label, false)
),
known AS (
  SELECT spelling, min(class) AS class
  FROM (SELECT DISTINCT spelling, label AS given FROM examples) AS labels
  JOIN (SELECT class, label FROM model.leaves) AS classes ON count.names(given, classes.label)
  GROUP BY spelling
),
documents AS (
  SELECT
    row_number() OVER (ORDER BY md5(text), spelling) AS doc, text,
    coalesce(class, -dense_rank() OVER (ORDER BY spelling)) AS actual
  FROM examples
  LEFT JOIN known USING (spelling)
),
decisions AS (SELECT * FROM library.decisions(library.text_scores(documents), NULL)),
pairs AS (SELECT 1 AS part, actual, class AS predicted, count(*) AS count FROM decisions GROUP BY actual, class),
errors AS (SELECT assess.evaluate.calibration_error(decisions) AS ece)
SELECT
  accuracy, macro_f1, ece,
  assess.evaluate.wilson(accuracy, CAST(documents AS DOUBLE), -1) AS accuracy_low,
  assess.evaluate.wilson(accuracy, CAST(documents AS DOUBLE), 1) AS accuracy_high,
  documents
FROM errors
CROSS JOIN model.completeness
LEFT JOIN assess.evaluate.metrics(assess.evaluate.tallies(pairs)) ON part = 1
WHERE CASE WHEN documents IS NULL THEN error('No row has both a label and a text.') ELSE is_whole END
