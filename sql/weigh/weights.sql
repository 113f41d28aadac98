-- One row per term and node, whether or not they occurred together.
--   weight = scale * (the node's base + the lift that it shares with its siblings + its own lift)
-- Only lifts that are not 0 are stored, so a model grows with the pairs that occurred.
SELECT
  terms.*,
  nodes.* EXCLUDE (parent, bias, base),
  scale * (base + coalesce(shared.lift, 0) + coalesce(own.lift, 0)) AS weight
FROM input.terms
CROSS JOIN input.nodes
LEFT JOIN model.term_weights AS own ON own.term = terms.term AND own.node = nodes.node
LEFT JOIN model.term_weights AS shared
  ON shared.term = terms.term AND shared.parent = nodes.parent AND shared.node IS NULL
