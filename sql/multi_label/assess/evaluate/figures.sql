-- One row: how good the decisions are. The calibration error is that of each document's likeliest
-- label, and the baseline is the better of always giving the commonest label and of giving none.
-- Takes: examples, decisions, tallies
WITH commonest AS (SELECT class AS usual FROM model.leaves ORDER BY documents DESC, class LIMIT 1),
means AS (
  SELECT
    count(*) AS documents,
    avg(loss) AS log_loss,
    greatest(avg(CAST(actual = [usual] AS INTEGER)), avg(CAST(len(actual) = 0 AS INTEGER))) AS baseline
  FROM input.decisions, commonest
),
likeliest AS (SELECT probability, class, if(list_contains(actual, class), class, 0) AS actual FROM input.decisions)
SELECT
  accuracy,
  macro_f1,
  log_loss,
  assess.evaluate.calibration_error(likeliest) AS ece,
  CAST(NULL AS DOUBLE) AS roc_auc,
  baseline,
  assess.evaluate.wilson(accuracy, CAST(means.documents AS DOUBLE), -1) AS accuracy_low,
  assess.evaluate.wilson(accuracy, CAST(means.documents AS DOUBLE), 1) AS accuracy_high,
  means.documents,
  (SELECT count(*) FROM input.examples WHERE NOT is_usable) AS skipped,
  (
    SELECT coalesce(list(label ORDER BY class), [])
    FROM model.leaves
    WHERE class NOT IN (SELECT class FROM input.tallies WHERE predicted > 0)
  ) AS never_predicted,
  micro_f1
FROM means
LEFT JOIN assess.evaluate.metrics(input.tallies) ON true
