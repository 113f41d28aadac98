-- The hundred documents with the most confident wrong label, and the five terms that pulled hardest toward it.
-- Takes: decisions, labels, documents
WITH wrong AS (
  SELECT
    doc, actual, likely, list_filter(predicted, lambda class: NOT list_contains(actual, class))[1] AS winner
  FROM input.decisions
),
worst AS (
  SELECT doc, actual, winner, list_filter(likely, lambda entry: entry.class = winner)[1].probability AS probability
  FROM wrong
  WHERE winner IS NOT NULL
  ORDER BY probability DESC, doc
  LIMIT 100
),
texts AS MATERIALIZED (SELECT doc, text FROM input.documents WHERE doc IN (SELECT doc FROM worst))
SELECT
  doc AS row_number, text, list_select(names, actual) AS actual, names[winner] AS predicted, probability,
  coalesce(terms, []) AS terms
FROM worst
JOIN texts USING (doc)
LEFT JOIN assess.evaluate.causes(texts, worst) USING (doc)
CROSS JOIN (SELECT list(label ORDER BY class) AS names FROM input.labels)
ORDER BY probability DESC, doc
