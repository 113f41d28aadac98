-- Naive Bayes itself, for each document and class: log score = bias + sum over its terms of value * weight.
-- The lifts of five nodes share a row, which makes the join and the sums several times shorter.
-- Takes: documents, doc_terms
WITH blocks AS (
  SELECT
    term, node // 5 AS block, max(CASE WHEN option.tfidf THEN idf ELSE 1 END) AS idf,
    sum(if(node % 5 = 0, lift, 0)) AS l0, sum(if(node % 5 = 1, lift, 0)) AS l1,
    sum(if(node % 5 = 2, lift, 0)) AS l2, sum(if(node % 5 = 3, lift, 0)) AS l3, sum(if(node % 5 = 4, lift, 0)) AS l4
  FROM model.term_weights, model.settings
  GROUP BY term, block
),
terms AS (
  SELECT doc, term, CAST(count.value(count, 1) AS DOUBLE) AS worth, CASE WHEN option.binary THEN 1 ELSE count END AS repeats, option.smooth AS keeps_unknown
  FROM input.doc_terms, model.settings
),
pairs AS (
  SELECT *, worth * coalesce(idf, 1) AS value
  FROM terms LEFT JOIN engine.build_side(blocks) USING (term)
  WHERE keeps_unknown OR block IS NOT NULL
),
sums AS MATERIALIZED (
  SELECT
    doc, coalesce(block, 0) AS block, sum(if(block IS NULL, 0, CAST(repeats AS DOUBLE))) AS known, sum(value) AS total,
    count.fast.norm(value) AS length,
    [sum(value * l0), sum(value * l1), sum(value * l2), sum(value * l3), sum(value * l4)] AS lifts
  FROM pairs
  GROUP BY 1, 2
)
SELECT
  documents.doc, actual, coalesce(shared.known, 0) AS known_terms, node AS class,
  bias + weigh.weight(scale, base * coalesce(shared.total, 0), shared.lifts[1], own.lifts[node % 5 + 1])
    / CASE WHEN option.tfidf THEN coalesce(shared.length, 1) ELSE 1 END AS log_score
FROM input.documents
LEFT JOIN (SELECT * FROM sums WHERE block = 0) AS shared USING (doc)
CROSS JOIN model.settings
CROSS JOIN model.node_weights
LEFT JOIN sums AS own ON own.doc = documents.doc AND own.block = node // 5
