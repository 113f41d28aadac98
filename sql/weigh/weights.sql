-- Rows of a term and a node, whether or not they occurred together, each with its weight.
--   weight = scale * (the node's base + the lift that it shares with its siblings + its own lift)
-- Only lifts that are not 0 are stored, so a model grows with the pairs that occurred.
SELECT
  pairs.*,
  scale,
  scale * (base + coalesce(shared.lift, 0) + coalesce(own.lift, 0)) AS weight
FROM input.pairs
JOIN model.node_weights AS nodes ON nodes.node = pairs.node
LEFT JOIN model.term_weights AS own ON own.term = pairs.term AND own.node = pairs.node
LEFT JOIN model.term_weights AS shared
  ON shared.term = pairs.term AND shared.parent = nodes.parent AND shared.node IS NULL
