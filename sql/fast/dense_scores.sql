-- score/node_scores.sql over dense weights: one row per document, with a log score per node.
WITH terms AS (
  SELECT doc, count, input.value(count, idf) AS value, weights.*
  FROM input.doc_terms
  LEFT JOIN input.build_side($weights) AS weights ON weights.term = doc_terms.term
  WHERE CASE WHEN $smooth THEN true ELSE weights.term IS NOT NULL END
),
sums AS (
  SELECT
    doc,
    CASE
      WHEN $smooth THEN sum(if(term IS NULL, 0, CASE WHEN $binary THEN 1 ELSE count END))
      WHEN $values_are_one THEN count(*)
      ELSE sum(count)
    END AS known_terms,
    CASE WHEN $smooth THEN sum(if(term IS NULL, value, 0)) END AS unknown_value,
    CASE WHEN $tfidf THEN sqrt(sum(value * value)) END AS length,
    input.each_node_column(CASE WHEN $values_are_one THEN sum($column) ELSE sum(value * $column) END)
  FROM terms
  GROUP BY doc
),
keys AS (SELECT doc, actual FROM input.documents),
-- A document with no term to add up has no row in `sums`.
all_sums AS (SELECT * FROM sums RIGHT JOIN keys USING (doc))
SELECT
  doc,
  actual,
  coalesce(known_terms, 0) AS known_terms,
  input.each_node_column(CASE
    WHEN all_sums.known_terms IS NULL THEN biases[$node]
    ELSE biases[$node] + CASE
      WHEN $tfidf THEN $column / length
      WHEN $smooth THEN coalesce($column, 0) + unknown_value * bases[$node]
      ELSE $column
    END
  END),
  arrays.*,
  calibration.*
FROM all_sums
CROSS JOIN model.arrays
CROSS JOIN model.calibration
