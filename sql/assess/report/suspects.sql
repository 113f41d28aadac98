-- The $n texts whose label the model contradicts most, beside how many rows it is $sure about.
WITH suspects AS (
  SELECT
    min(doc) AS doc, actual, decisions.class,
    count(*) AS count,
    max(probability) AS probability,
    max(actual_probability) AS actual_probability
  FROM input.decisions
  JOIN input.documents USING (doc)
  JOIN model.leaves ON leaves.class = actual
  WHERE decisions.class <> actual
  GROUP BY original, actual, decisions.class
  -- Held out, the only text of a class could not be right, whatever its label.
  HAVING $are_new OR count(*) < max(leaves.documents)
)
SELECT
  doc, text, actual, class AS predicted, probability,
  sum(CASE WHEN probability >= $sure THEN count ELSE 0 END) OVER () AS sure_rows
FROM suspects
JOIN input.documents USING (doc)
ORDER BY probability DESC, actual_probability, doc
LIMIT $n
