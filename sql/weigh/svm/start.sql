-- One row per document under a parent: where the search begins, with a column per node for each of
--   y     1 if the document is under the node, or else -1
--   a     the document's share in the weights: w = m * sum over documents of x a
--   s     its score, which is only the bias so far
--   d, e  what the last pass added to a and to s
-- Takes: documents, parent
WITH shares AS (SELECT list(share ORDER BY node) AS shares FROM weigh.svm.stretches())
SELECT
  number AS doc,
  CAST(weight AS FLOAT) AS weight,
  each.y(CAST(if(CASE WHEN option.multi_label THEN list_contains(class, this.node) ELSE node = this.node END, 1, -1) AS FLOAT)),
  each.a(CAST(0 AS FLOAT)),
  each.s(CAST(2 * shares[this.node] - 1 AS FLOAT)),
  each.d(CAST(0 AS FLOAT)),
  each.e(CAST(0 AS FLOAT))
FROM input.documents
LEFT JOIN model.routes ON CASE WHEN option.multi_label THEN false ELSE routes.class = documents.class END
CROSS JOIN shares
WHERE CASE WHEN option.multi_label THEN true ELSE parent = $parent END
