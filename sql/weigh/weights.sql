-- Rows of a term and a node, whether or not they occurred together, each with its weight.
-- Takes: pairs
SELECT pairs.*, scale, weigh.weight(scale, base, shared.lift, own.lift) AS weight
FROM input.pairs
JOIN model.node_weights AS nodes ON nodes.node = pairs.node
LEFT JOIN model.term_weights AS own ON own.term = pairs.term AND own.node = pairs.node
LEFT JOIN model.term_weights AS shared ON CASE
  WHEN option.shares_lifts THEN shared.term = pairs.term AND shared.parent = nodes.parent AND shared.node IS NULL
  ELSE false
END
