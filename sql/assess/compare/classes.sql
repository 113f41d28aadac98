-- One row per class of either model, with its number in each one that has it.
-- Takes: current_leaves, candidate_leaves
WITH twins AS (
  SELECT one.class AS current_class, other.class AS candidate_class
  FROM input.current_leaves AS one
  JOIN input.candidate_leaves AS other
    ON count.names(other.label, one.label) AND CASE WHEN option.hierarchy THEN other.parents = one.parents ELSE true END
)
SELECT one.class AS current_class, other.class AS candidate_class, one.label AS current_label, other.label AS candidate_label
FROM input.current_leaves AS one
LEFT JOIN twins ON twins.current_class = one.class
FULL JOIN input.candidate_leaves AS other ON other.class = twins.candidate_class
ORDER BY one.class, other.class
