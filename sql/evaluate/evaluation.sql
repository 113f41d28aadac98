-- One row: how good the decisions are. With $details, the tables behind the figures come as lists.
WITH decisions AS MATERIALIZED (
  SELECT doc, actual, class, probability, margin, sharpness, actual_probability FROM input.decisions
),
labels AS (SELECT * FROM input.labels),
pairs AS (SELECT * FROM input.level_pairs(decisions, labels)),
tallies AS (SELECT * FROM input.tallies(pairs)),
metrics AS (SELECT * FROM input.metrics(tallies)),
levels AS (SELECT ($level_names)[part] AS level, accuracy, macro_f1 FROM metrics ORDER BY part),
per_class AS (
  SELECT label, precision, recall, f1, support, predicted, input.if_hierarchy(parents)
  FROM tallies
  JOIN labels USING (class)
  WHERE part = $levels
  ORDER BY class
),
confusion AS (SELECT * FROM input.confusion(decisions, labels)),
errors AS (SELECT * FROM input.errors(decisions, labels)),
thresholds AS (SELECT * FROM input.thresholds(decisions, labels)),
commonest AS (SELECT class FROM model.leaves ORDER BY documents DESC, class LIMIT 1),
means AS (
  SELECT
    count(*) AS documents,
    -- As in scikit-learn, no probability counts as less than the machine epsilon.
    avg(-ln(greatest(actual_probability, power(2, -52)))) AS log_loss,
    avg(CAST(actual = commonest.class AS INTEGER)) AS baseline
  FROM decisions
  CROSS JOIN commonest
),
figures AS (
  SELECT
    accuracy,
    macro_f1,
    log_loss,
    input.calibration_error(decisions) AS ece,
    input.roc_auc(decisions) AS roc_auc,
    baseline,
    input.wilson(accuracy, CAST(means.documents AS DOUBLE), -1) AS accuracy_low,
    input.wilson(accuracy, CAST(means.documents AS DOUBLE), 1) AS accuracy_high,
    means.documents,
    (SELECT count(*) FROM input.examples WHERE NOT is_usable) AS skipped,
    (SELECT coalesce(list(label ORDER BY class), []) FROM model.leaves ANTI JOIN decisions USING (class))
      AS never_predicted,
    input.packed(per_class) AS per_class,
    input.packed(confusion) AS confusion,
    input.packed(levels) AS levels,
    input.packed(errors) AS errors,
    input.packed(thresholds) AS thresholds
  FROM means
  LEFT JOIN metrics ON part = $levels
)
SELECT COLUMNS(lambda name: $details OR NOT list_contains($tables, name))
FROM figures
