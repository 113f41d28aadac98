-- figures.sql, and with $details the tables behind the figures, each as a list.
WITH decisions AS MATERIALIZED (SELECT * FROM input.judgements($decisions)),
labels AS (SELECT * FROM input.labels),
tallies AS (SELECT * FROM input.tallies_of(decisions, labels)),
everything AS (
  SELECT
    *,
    input.packed(input.per_class(tallies, labels)) AS per_class,
    input.packed(input.confusion(decisions, labels)) AS confusion,
    input.packed(input.level_figures(tallies)) AS levels,
    input.packed(input.errors(decisions, labels)) AS errors,
    input.packed(input.thresholds(decisions, labels)) AS thresholds
  FROM input.figures($examples, decisions, tallies)
)
SELECT COLUMNS(lambda name: $details OR NOT list_contains($tables, name))
FROM everything
