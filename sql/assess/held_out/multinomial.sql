-- weigh/multinomial.sql on the counts that leave_one_out.sql leaves, for each alpha at once.
WITH lifts AS (
  SELECT doc, node, [input.each_alpha(sum(value * ln(1 + count / $alpha)))] AS lifts
  FROM input.cells
  GROUP BY doc, node
)
SELECT
  doc, position, known_terms, node, parent,
  log_prior
    + CASE WHEN $smooth THEN length ELSE known_terms END * ln(alpha / (total + alpha * vocabulary_size))
    + coalesce(lifts.lifts[position], 0) AS log_score
FROM input.rests
LEFT JOIN lifts USING (doc, node)
CROSS JOIN input.alphas
