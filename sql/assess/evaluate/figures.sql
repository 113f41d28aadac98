-- One row: how good the decisions are.
-- Takes: examples, decisions, tallies
WITH commonest AS (SELECT class FROM model.leaves ORDER BY documents DESC, class LIMIT 1),
means AS (
  SELECT
    count(*) AS documents,
    -- As in scikit-learn, no probability counts as less than the machine epsilon.
    avg(-ln(greatest(actual_probability, power(2, -52)))) AS log_loss,
    avg(CAST(actual = commonest.class AS INTEGER)) AS baseline
  FROM input.decisions
  CROSS JOIN commonest
)
SELECT
  accuracy,
  macro_f1,
  log_loss,
  assess.evaluate.calibration_error(input.decisions) AS ece,
  assess.evaluate.roc_auc(input.decisions) AS roc_auc,
  baseline,
  assess.evaluate.wilson(accuracy, CAST(means.documents AS DOUBLE), -1) AS accuracy_low,
  assess.evaluate.wilson(accuracy, CAST(means.documents AS DOUBLE), 1) AS accuracy_high,
  means.documents,
  (SELECT count(*) FROM input.examples WHERE NOT is_usable) AS skipped,
  (
    SELECT coalesce(list(label ORDER BY class), [])
    FROM model.leaves
    WHERE class NOT IN (SELECT DISTINCT class FROM input.decisions)
  ) AS never_predicted
FROM means
LEFT JOIN assess.evaluate.metrics(input.tallies) ON part = option.levels
