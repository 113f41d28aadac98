-- Stored lifts as one row per term and block of neighbouring nodes that has any, with a column per
-- node. A lift that siblings share takes the place of a node after the last: nodes + 1 + parent.
-- Takes: term_weights
WITH placed AS (
  SELECT term, lift, coalesce(node, (SELECT max(node) FROM model.node_weights) + 1 + parent) - 1 AS place
  FROM input.term_weights
)
SELECT term, place // option.block_size AS block, each.lane_column(sum(if(place % option.block_size = this.offset, lift, 0)))
FROM placed
GROUP BY term, block
