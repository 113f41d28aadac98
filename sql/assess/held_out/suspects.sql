-- The rows whose label the other rows contradict, the least probable label first.
SELECT
  unnest(source_row),
  leaves.label AS suggested_label,
  probability AS suggested_probability,
  actual_probability AS label_probability
FROM input.decisions
JOIN input.examples USING (doc)
JOIN model.leaves USING (class)
WHERE class <> actual
ORDER BY actual_probability, margin DESC, doc
LIMIT $n
