-- One row per document, with the decisions of both models. Each numbers the classes in its own way.
-- Takes: current_decisions, candidate_decisions, classes
WITH paired AS (
  SELECT
    one.doc,
    one.actual,
    other.actual AS candidate_actual,
    one.class AS current_class,
    other.class AS candidate_class,
    one.probability AS current_probability,
    other.probability AS candidate_probability,
    CAST(one.class = one.actual AS INTEGER) AS current_hit,
    CAST(other.class = other.actual AS INTEGER) AS candidate_hit
  FROM input.current_decisions AS one
  JOIN input.candidate_decisions AS other ON other.doc = one.doc
)
SELECT
  paired.*,
  CASE
    WHEN current_hit > candidate_hit THEN 'broken'
    WHEN current_hit < candidate_hit THEN 'fixed'
    WHEN current_hit = 0 AND twins.current_class IS NULL THEN 'still wrong'
  END AS outcome
FROM paired
LEFT JOIN input.classes AS twins
  ON twins.current_class = paired.current_class AND twins.candidate_class = paired.candidate_class
