-- score/node_scores.sql from blocks/sums.sql.
-- Takes: documents, sums
WITH sums AS NOT MATERIALIZED (SELECT * FROM input.sums),
sized AS (
  SELECT documents.doc, actual, coalesce(lifts[1], 0) AS known_terms, coalesce(lifts[2], 0) AS total_value
  FROM input.documents
  LEFT JOIN sums ON sums.doc = documents.doc AND block = -1
),
blocks AS (
  SELECT (node - 1) // option.block_size AS block, list(node ORDER BY node) AS nodes FROM model.node_weights GROUP BY block
),
own AS (
  SELECT doc, actual, known_terms, total_value, unnest(nodes) AS node, unnest(lifts) AS lift
  FROM sized
  CROSS JOIN blocks
  LEFT JOIN sums USING (doc, block)
),
shared AS (
  SELECT doc, block * option.block_size + generate_subscripts(lifts, 1) - last - 1 AS parent, unnest(lifts) AS lift
  FROM sums, (SELECT max(node) AS last FROM model.node_weights)
  WHERE block >= last // option.block_size
)
SELECT
  own.doc, actual, known_terms, node, nodes.parent,
  bias + weigh.weight(scale, base * total_value, shared.lift, own.lift) AS log_score
FROM own
JOIN engine.build_side(model.node_weights) AS nodes USING (node)
LEFT JOIN shared ON CASE
  WHEN option.shares_lifts THEN shared.doc = own.doc AND shared.parent = nodes.parent
  ELSE false
END
