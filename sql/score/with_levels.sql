-- The decisions of a hierarchy, with the probability of each node on the way down to the winner:
-- the sum over the classes under that node.
WITH shares AS (SELECT * FROM input.shares),
decisions AS (SELECT * FROM input.decisions(shares)),
node_shares AS (
  SELECT doc, node, sum(share) AS share FROM shares JOIN model.routes USING (class) GROUP BY doc, node
),
levels AS (
  SELECT doc, list(share * probability ORDER BY depth) AS level_probabilities
  FROM decisions
  JOIN model.routes USING (class)
  JOIN node_shares USING (doc, node)
  GROUP BY doc
)
SELECT * FROM decisions JOIN levels USING (doc)
