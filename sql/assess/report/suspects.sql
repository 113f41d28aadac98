-- The texts of the first $n suspects, beside how many rows the model is $sure about.
-- Takes: decisions, documents, n, sure, are_new
WITH texts AS (
  SELECT
    min(doc) AS doc, actual, suspects.class, count(*) AS count, max(probability) AS probability, min(rank) AS rank
  FROM assess.suspects(input.decisions)
  JOIN input.documents USING (doc)
  JOIN model.leaves ON leaves.class = actual
  GROUP BY original, actual, suspects.class
  -- Held out, the only text of a class could not be right, whatever its label.
  HAVING $are_new OR count(*) < max(leaves.documents)
)
SELECT
  doc, text, actual, class AS predicted, probability,
  sum(CASE WHEN probability >= $sure THEN count ELSE 0 END) OVER () AS sure_rows
FROM texts
JOIN input.documents USING (doc)
ORDER BY rank
LIMIT $n
