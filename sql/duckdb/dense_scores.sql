-- score/node_scores.sql over dense weights: one row per document, with a list of log scores.
WITH terms AS (
  SELECT doc, count, input.value(count, idf) AS value, weights.*
  FROM input.doc_terms
  LEFT JOIN input.weights ON weights.term = doc_terms.term
  WHERE CASE WHEN $smooth THEN true ELSE weights.term IS NOT NULL END
),
sums AS (
  SELECT
    doc,
    CASE
      WHEN $values_are_one THEN count(term)
      ELSE sum(count) FILTER (WHERE term IS NOT NULL)
    END AS known_terms,
    CASE WHEN $values_are_one THEN count(*) ELSE sum(value) END AS total_value,
    CASE WHEN $tfidf THEN sqrt(sum(value * value)) ELSE 1 END AS length,
    input.each_node_column(CASE WHEN $values_are_one THEN sum($lift) ELSE sum(value * $lift) END)
  FROM terms
  GROUP BY doc
),
node_scores AS (
  SELECT
    doc,
    actual,
    coalesce(known_terms, 0) AS known_terms,
    [input.each_node(
      biases[$node] + coalesce(scales[$node] / length * (bases[$node] * total_value + coalesce($lift, 0)), 0)
    )] AS log_scores,
    arrays.*
  FROM input.documents
  LEFT JOIN sums USING (doc)
  CROSS JOIN model.arrays
)
SELECT * REPLACE (input.class_scores(log_scores, parents, families, routes) AS log_scores)
FROM node_scores
