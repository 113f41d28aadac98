-- The first $n suspects, as the rows of their source.
-- Takes: decisions, examples, n
SELECT
  unnest(source_row),
  leaves.label AS suggested_label,
  probability AS suggested_probability,
  actual_probability AS label_probability
FROM assess.suspects(input.decisions)
JOIN input.examples USING (doc)
JOIN model.leaves USING (class)
WHERE rank <= $n
ORDER BY rank
