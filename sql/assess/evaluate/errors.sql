-- The hundred most confident errors, with the five terms that pulled hardest toward the wrong label.
-- Takes: decisions, labels, documents
WITH worst AS (
  SELECT doc, class AS winner, actual AS loser, probability, margin
  FROM input.decisions
  WHERE class <> actual
  ORDER BY probability DESC, margin DESC, doc
  LIMIT 100
),
texts AS MATERIALIZED (SELECT doc, text FROM input.documents WHERE doc IN (SELECT doc FROM worst))
SELECT
  doc AS row_number,
  text,
  truth.label AS actual,
  guess.label AS predicted,
  probability,
  coalesce(terms, []) AS terms
FROM worst
JOIN texts USING (doc)
LEFT JOIN assess.evaluate.causes(texts, worst) USING (doc)
JOIN input.labels AS truth ON truth.class = loser
JOIN input.labels AS guess ON guess.class = winner
ORDER BY probability DESC, margin DESC, doc
