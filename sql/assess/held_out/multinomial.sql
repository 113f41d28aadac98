-- weigh/multinomial.sql on the counts that leave_one_out.sql leaves, for each alpha at once.
-- Takes: remaining, cells, alphas, held
WITH lifts AS (
  SELECT doc, node, [each.alpha(sum(value * ln(1 + count / this.alpha)))] AS lifts
  FROM input.cells
  GROUP BY doc, node
)
SELECT
  doc, position, known_terms, node, parent,
  log_prior
    + CASE WHEN option.smooth THEN length ELSE known_terms END * ln(alpha / (total + alpha * vocabulary_size))
    + coalesce(lifts.lifts[position], 0) AS log_score
FROM input.remaining
LEFT JOIN lifts USING (doc, node)
CROSS JOIN input.alphas
