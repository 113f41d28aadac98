-- weigh/bernoulli.sql on the counts that leave_one_out.sql leaves, for each alpha at once.
-- Taking a text away changes ln(1 - p) for its class's whole vocabulary. Without row weights that
-- depends only on how many copies leave, so `absences` has few rows; the text's own terms are in
-- it too, and their lifts take them out again.
-- Takes: remaining, cells, alphas, held
WITH histogram AS (SELECT node, count, count(*) AS terms FROM weigh.node_terms() GROUP BY node, count),
sizes AS (
  SELECT node, weight FROM model.nodes
  UNION
  SELECT node, nodes.weight - held.weight FROM input.held JOIN model.nodes USING (node)
),
absences AS (
  SELECT
    node, weight,
    [each.alpha(sum(terms * ln((greatest(weight - count, 0) + this.alpha) / (weight + this.alpha))))]
      AS changes
  FROM sizes
  JOIN histogram USING (node)
  GROUP BY node, weight
),
lifts AS (
  SELECT
    doc, node,
    [each.alpha(sum(ln(
      (1 + count / this.alpha) * (rest + this.alpha) / (greatest(rest - full_count, 0) + this.alpha)
    )))] AS lifts
  FROM (SELECT cells.*, weight - held_weight AS rest FROM input.cells JOIN model.nodes ON nodes.node = cells.node)
  GROUP BY doc, node
)
SELECT
  doc, position, known_terms, node, parent,
  log_prior
    + vocabulary_size * ln((weight + alpha) / (weight + 2 * alpha))
    + coalesce(changes[position], 0)
    + known_terms * ln(alpha / (weight + alpha))
    + coalesce(lifts.lifts[position], 0) AS log_score
FROM input.remaining
LEFT JOIN lifts USING (doc, node)
LEFT JOIN absences USING (node, weight)
CROSS JOIN input.alphas
