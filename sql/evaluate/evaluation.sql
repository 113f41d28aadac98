-- One row: how good the decisions are. With $details, the tables behind the figures come as lists.
WITH decisions AS MATERIALIZED (
  SELECT doc, actual, class, probability, actual_probability FROM input.decisions
),
labels AS (SELECT * FROM input.labels),
tallies AS (SELECT * FROM input.per_class(decisions, labels)),
levels AS (
  SELECT depth, sum(hits) / sum(support) AS accuracy, avg(f1) AS macro_f1
  FROM tallies
  GROUP BY depth
),
named_levels AS (SELECT ($level_names)[depth] AS level, accuracy, macro_f1 FROM levels ORDER BY depth),
per_class AS (
  SELECT label, precision, recall, f1, support, predicted, input.if_hierarchy(parents)
  FROM tallies
  JOIN labels USING (class)
  WHERE depth = $levels
  ORDER BY class
),
confusion AS (SELECT * FROM input.confusion(decisions, labels)),
figures AS (
  SELECT
    (SELECT accuracy FROM levels WHERE depth = $levels) AS accuracy,
    (SELECT macro_f1 FROM levels WHERE depth = $levels) AS macro_f1,
    -- As in scikit-learn, no probability counts as less than the machine epsilon.
    avg(-ln(greatest(actual_probability, power(2, -52)))) AS log_loss,
    count(*) AS documents,
    (SELECT count(*) FROM input.examples WHERE NOT is_usable) AS skipped,
    input.packed(per_class) AS per_class,
    input.packed(confusion) AS confusion,
    input.packed(named_levels) AS levels
  FROM decisions
)
SELECT COLUMNS(lambda name: $details OR name NOT IN ('per_class', 'confusion', 'levels'))
FROM figures
