-- One row per term of the vocabulary and class: its weight in the classifier that picks the class.
WITH terms AS (SELECT term FROM model.vocabulary),
class_nodes AS (
  SELECT label, class, node_weights.*
  FROM model.leaves
  JOIN model.routes USING (class)
  JOIN model.node_weights USING (node)
  WHERE depth > len(parents)
)
SELECT * FROM input.weights(terms, class_nodes)
