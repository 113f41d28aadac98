-- One row per term and label: what the term's presence in a document, and its absence, add to the
-- label's log odds under Bernoulli.
WITH pairs AS (
  SELECT
    vocabulary.term, nodes.node, nodes.parent, nodes.weight, coalesce(own.count, 0) AS count,
    greatest(multi_label.all_weight() - nodes.weight, 0) AS rest_weight,
    greatest(whole.count - coalesce(own.count, 0), 0) AS rest_count
  FROM multi_label.totals(model.observed_terms) AS whole
  JOIN model.vocabulary ON vocabulary.term = whole.term
  CROSS JOIN model.nodes
  LEFT JOIN weigh.node_terms() AS own ON own.term = whole.term AND own.node = nodes.node
),
scaled AS (SELECT *, (rest_weight + 2 * option.alpha) / (weight + 2 * option.alpha) AS sizes FROM pairs)
SELECT
  term, node, parent,
  ln(sizes * (count + option.alpha) / (rest_count + option.alpha)) AS present,
  ln(sizes * (greatest(weight - count, 0) + option.alpha) / (greatest(rest_weight - rest_count, 0) + option.alpha)) AS absent
FROM scaled
