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
),
-- ROC AUC, for two classes only: the chance that a document of the second gets a higher probability
-- for it than a document of the first does, with ties as a half.
steps AS (
  SELECT
    probability * CASE WHEN class = 2 THEN 1 ELSE coalesce(score.odds(-margin, 0, sharpness), 0) END
      AS second,
    count(*) FILTER (WHERE actual = 1) AS negatives,
    count(*) FILTER (WHERE actual = 2) AS positives
  FROM input.decisions
  WHERE (SELECT count(*) FROM model.leaves) = 2
  GROUP BY second
),
ranked AS (SELECT *, sum(negatives) OVER (ORDER BY second) - 0.5 * negatives AS beaten FROM steps)
SELECT
  accuracy,
  macro_f1,
  log_loss,
  assess.evaluate.calibration_error(input.decisions) AS ece,
  (SELECT CAST(sum(positives * beaten) AS DOUBLE) / nullif(sum(positives) * sum(negatives), 0) FROM ranked)
    AS roc_auc,
  baseline,
  assess.evaluate.wilson(accuracy, CAST(means.documents AS DOUBLE), -1) AS accuracy_low,
  assess.evaluate.wilson(accuracy, CAST(means.documents AS DOUBLE), 1) AS accuracy_high,
  means.documents,
  (SELECT count(*) FROM input.examples WHERE NOT is_usable) AS skipped,
  (
    SELECT coalesce(list(label ORDER BY class), [])
    FROM model.leaves
    WHERE class NOT IN (SELECT DISTINCT class FROM input.decisions)
  ) AS never_predicted,
  micro_f1
FROM means
LEFT JOIN assess.evaluate.metrics(input.tallies) ON part = option.levels
