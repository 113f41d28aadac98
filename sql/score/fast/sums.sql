-- One row per document with a term to add up, by a join with dense weights: the sum of value * weight
-- in a column per node.
-- Takes: doc_terms, values_are_one
WITH terms AS (
  SELECT doc, count, count.value(count, idf) AS value, weights.*
  FROM input.doc_terms
  LEFT JOIN engine.build_side(model.dense_weights) AS weights ON weights.term = doc_terms.term
  WHERE CASE WHEN option.smooth THEN true ELSE weights.term IS NOT NULL END
)
SELECT
  doc,
  CASE
    WHEN option.smooth THEN sum(if(term IS NULL, 0, CASE WHEN option.binary THEN 1 ELSE count END))
    WHEN option.binary THEN count(*)
    WHEN $values_are_one THEN count(*)
    ELSE sum(count)
  END AS known_terms,
  CASE WHEN option.smooth THEN sum(if(term IS NULL, value, 0)) END AS unknown_value,
  CASE WHEN option.tfidf THEN count.fast.norm(value) END AS length,
  each.node_column(sum(CASE WHEN $values_are_one THEN 1 ELSE value END * this.column))
FROM terms
GROUP BY doc
