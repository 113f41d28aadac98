-- One row per term of one document: what it adds to the winner's lead over the runner-up.
--   contribution = value * (weight for the winner - weight for the runner-up)
-- In a hierarchy these are the weights of the two nodes where the ways to them part.
WITH terms AS (
  SELECT * FROM input.term_values WHERE CASE WHEN $smooth THEN true ELSE is_known END
),
ways AS (
  SELECT place, node, parent, depth
  FROM input.probabilities
  JOIN model.routes USING (class)
  WHERE place <= 2
),
rivals AS (
  SELECT CASE WHEN way.place = 1 THEN 1 ELSE -1 END AS sign, node_weights.*
  FROM ways AS way
  JOIN ways AS other ON other.parent = way.parent AND other.node <> way.node
  JOIN model.node_weights ON node_weights.node = way.node
)
SELECT term, count, sum(sign * value * weight) AS contribution
FROM input.weights(terms, rivals)
GROUP BY term, count
ORDER BY abs(contribution) DESC, term
