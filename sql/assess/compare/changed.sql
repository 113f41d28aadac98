-- One row per document that the models label differently. The candidate's surest new errors come first.
-- Takes: pairs, examples, labels, current_leaves, candidate_leaves, has_id
SELECT
  pairs.doc AS row_number,
  CASE WHEN $has_id THEN examples.id END AS id,
  text,
  truth.label AS actual,
  one.label AS current_label,
  other.label AS candidate_label,
  current_probability,
  candidate_probability,
  outcome,
  CASE WHEN option.hierarchy THEN truth.parents END AS actual_parents,
  CASE WHEN option.hierarchy THEN one.parents END AS current_parents,
  CASE WHEN option.hierarchy THEN other.parents END AS candidate_parents
FROM input.pairs
JOIN input.examples ON examples.doc = pairs.doc
JOIN input.labels AS truth ON truth.class = pairs.actual
JOIN input.current_leaves AS one ON one.class = current_class
JOIN input.candidate_leaves AS other ON other.class = candidate_class
WHERE outcome IS NOT NULL
ORDER BY outcome, candidate_probability DESC, pairs.doc
