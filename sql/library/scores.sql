-- score/node_scores.sql on a model's table, in one pass over the terms: one row per document and class.
--   log score = bias + sum over the document's terms of value * weight
-- Takes: documents, doc_terms
WITH terms AS (
  SELECT
    doc, coalesce(node, 0) AS node, lift, count.value(count, idf) AS value,
    if(node = 0, CASE WHEN option.binary THEN 1 ELSE count END, 0) AS known
  FROM input.doc_terms
  CROSS JOIN model.settings
  LEFT JOIN engine.build_side(model.term_weights) AS weights ON weights.term = doc_terms.term
  WHERE CASE WHEN option.smooth THEN true ELSE node IS NOT NULL END
),
sums AS MATERIALIZED (
  SELECT doc, node, sum(value * lift) AS lift, sum(value) AS total, count.fast.norm(value) AS length, sum(known) AS known_terms
  FROM terms
  GROUP BY doc, node
)
SELECT
  documents.doc, actual, coalesce(shared.known_terms, 0) AS known_terms, nodes.node AS class,
  bias + weigh.weight(scale, base * coalesce(shared.total, 0), shared.lift, own.lift)
    / CASE WHEN option.tfidf THEN coalesce(shared.length, 1) ELSE 1 END AS log_score
FROM input.documents
LEFT JOIN sums AS shared ON shared.doc = documents.doc AND shared.node = 0
CROSS JOIN model.settings
CROSS JOIN model.node_weights AS nodes
LEFT JOIN sums AS own ON own.doc = documents.doc AND own.node = nodes.node
