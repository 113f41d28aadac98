-- One row per document and node: Naive Bayes itself.
--   log score = bias + sum over the document's terms of value * weight
-- with the weight taken apart as in weigh/weight.sql, so that the join finds only stored pairs.
-- Takes: documents, doc_terms
WITH terms AS (
  SELECT *
  FROM count.term_values(input.doc_terms, model.vocabulary)
  WHERE CASE WHEN option.smooth THEN true ELSE is_known END
),
totals AS (
  SELECT
    doc,
    sum(CASE WHEN option.binary THEN 1 ELSE count END) FILTER (WHERE is_known) AS known_terms,
    sum(value) AS total_value
  FROM terms
  GROUP BY doc
),
sized AS (
  SELECT doc, actual, coalesce(known_terms, 0) AS known_terms, coalesce(total_value, 0) AS total_value
  FROM input.documents
  LEFT JOIN totals USING (doc)
),
lifts AS (
  SELECT doc, node, parent, sum(value * lift) AS lift
  FROM terms
  JOIN model.term_weights USING (term)
  GROUP BY doc, node, parent
)
SELECT
  sized.doc, actual, known_terms, nodes.node, nodes.parent,
  bias + weigh.weight(scale, base * total_value, shared.lift, own.lift) AS log_score
FROM sized
CROSS JOIN model.node_weights AS nodes
LEFT JOIN lifts AS own ON own.doc = sized.doc AND own.node = nodes.node
LEFT JOIN lifts AS shared ON CASE
  WHEN option.shares_lifts THEN shared.doc = sized.doc AND shared.parent = nodes.parent AND shared.node IS NULL
  ELSE false
END
