-- assess/evaluate/figures.sql for the (text, label, parents, segment) arguments of a macro, and its
-- tables as lists.
-- Takes: arguments
WITH labelled AS (
  SELECT tokenize.limited(CAST(text AS VARCHAR)) AS text, label, CAST(above AS VARCHAR[]) AS above, segment
  FROM (SELECT * FROM input.arguments) AS named(text, label, above, segment)
  WHERE engine.macros.check_quotes(input.arguments) AND engine.check_model()
),
examples AS MATERIALIZED (SELECT * FROM assess.evaluate.examples(labelled)),
actuals AS (SELECT * FROM assess.evaluate.actuals(examples)),
documents AS NOT MATERIALIZED (SELECT * FROM assess.evaluate.documents(examples, actuals)),
decisions AS MATERIALIZED (SELECT * FROM assess.evaluate.decisions(score.text_decisions(documents, NULL))),
-- The check is a subquery, so that it comes before the model's labels are cast to the type of these.
labels AS (
  SELECT * FROM assess.evaluate.labels(actuals)
  WHERE NOT EXISTS (SELECT * FROM actuals WHERE NOT count.check_is_single(label, false))
),
tallies AS (SELECT * FROM assess.evaluate.tallies(assess.evaluate.level_pairs(decisions, labels)))
SELECT
  *,
  engine.pack(assess.evaluate.per_class(tallies, labels)) AS per_class,
  engine.pack(assess.evaluate.confusion(decisions, labels)) AS confusion,
  engine.pack(assess.evaluate.levels(tallies)) AS levels,
  engine.pack(assess.evaluate.errors(decisions, labels, documents)) AS errors,
  engine.pack(assess.evaluate.thresholds(decisions, labels)) AS thresholds,
  CASE WHEN option.multi_label THEN NULL ELSE engine.pack(assess.evaluate.segments(examples, decisions)) END AS segments
FROM assess.evaluate.figures(examples, decisions, tallies)
