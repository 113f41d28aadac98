-- A model's weights, as rows of its table.
-- Takes: node_weights, term_weights
SELECT
  kind, CAST(NULL AS VARCHAR) AS term, node AS class, parent,
  CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
FROM input.node_weights
CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
UNION ALL
SELECT 'lift', term, node, parent, lift FROM input.term_weights
