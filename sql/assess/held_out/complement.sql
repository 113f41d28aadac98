-- weigh/complement.sql on the counts that leave_one_out.sql leaves, for each alpha at once.
-- The lift that all siblings share cannot change a probability, and is left out.
-- Takes: remaining, cells, alphas, held
WITH lifts AS (
  SELECT
    doc, node,
    [each.alpha(sum(value * ln(1 + count / (greatest(all_count - count, 0) + this.alpha))))] AS lifts
  FROM input.cells
  GROUP BY doc, node
)
SELECT
  doc, position, known_terms, node, parent,
  log_prior
    + known_terms * ln(greatest(family_total - total, 0) / alpha + vocabulary_size)
    + coalesce(lifts.lifts[position], 0) AS log_score
FROM input.remaining
LEFT JOIN lifts USING (doc, node)
CROSS JOIN input.alphas
