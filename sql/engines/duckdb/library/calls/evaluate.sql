-- One row: accuracy, macro_f1, log_loss, the calibration error and more, on rows that the model has not seen.
--   FROM sqlnb_evaluate('router', 'holdout', body, team);
-- Takes: source_table, text_column, label_column
WITH arguments AS (SELECT $text_column, $label_column FROM query_table($source_table)),
labelled AS (
  SELECT tokenize.limited(CAST(text AS VARCHAR)) AS text, label, NULL AS above
  FROM (SELECT * FROM arguments) AS named(text, label)
  WHERE engine.macros.check_quotes(arguments) AND engine.library.one_label('sqlnb_evaluate')
    AND count.check_is_single(label, false)
),
examples AS MATERIALIZED (SELECT * FROM assess.evaluate.examples(labelled)),
actuals AS (
  -- Labels that the model never saw are numbered below its own, and so count as errors.
  SELECT spelling, coalesce(min(class), -row_number() OVER (ORDER BY spelling)) AS actual
  FROM (SELECT DISTINCT label, CAST(label AS VARCHAR) COLLATE "C" AS spelling FROM examples) AS labels
  LEFT JOIN model.leaves ON count.names(labels.label, leaves.label)
  GROUP BY spelling
),
documents AS (
  SELECT doc, text, actual FROM examples JOIN actuals ON spelling = CAST(label AS VARCHAR) COLLATE "C" WHERE is_usable
),
decisions AS MATERIALIZED (SELECT * FROM library.decisions(library.text_scores(documents), NULL)),
tallies AS (SELECT * FROM assess.evaluate.tallies(assess.evaluate.level_pairs(decisions, NULL)))
SELECT figures.*
FROM assess.evaluate.figures(examples, decisions, tallies), model.settings, model.completeness
WHERE CASE WHEN models = 1 AND figures.documents = 0 THEN error('No row has both a label and a text.') ELSE is_whole END
