-- One row per term of the vocabulary and class: its weight in the classifier that picks the class.
WITH pairs AS (
  SELECT term, label, class, node
  FROM model.leaves
  JOIN model.routes USING (class)
  CROSS JOIN model.vocabulary
  WHERE depth > len(parents)
)
SELECT * FROM weigh.weights(pairs)
