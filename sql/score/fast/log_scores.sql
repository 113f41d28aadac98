-- score/log_scores.sql by a join with dense weights: one row per document, with a column per class.
-- Takes: documents, doc_terms, values_are_one
WITH terms AS (
  SELECT doc, count, count.value(count, idf) AS value, weights.*
  FROM input.doc_terms
  LEFT JOIN engine.build_side(model.dense_weights) AS weights ON weights.term = doc_terms.term
  WHERE CASE WHEN option.smooth THEN true ELSE weights.term IS NOT NULL END
),
sums AS (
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
),
keys AS (SELECT doc, actual FROM input.documents),
-- A document with no term to add up has no row in `sums`.
all_sums AS (SELECT * FROM sums RIGHT JOIN keys USING (doc)),
by_node AS (
  SELECT
    doc,
    actual,
    coalesce(known_terms, 0) AS known_terms,
    -- This CASE is quicker than coalesce(), which copies each column.
    each.node_column(CASE
      WHEN all_sums.known_terms IS NULL THEN biases[this.node]
      ELSE biases[this.node] + CASE
        WHEN option.tfidf THEN this.column / length
        WHEN option.smooth THEN coalesce(this.column, 0) + unknown_value * bases[this.node]
        ELSE this.column
      END
    END)
  FROM all_sums
  CROSS JOIN model.arrays
),
listed AS (
  SELECT doc, actual, known_terms, score.row.class_scores([each.node(this.column)], parents, families, routes) AS scores
  FROM by_node, model.arrays
),
by_class AS (SELECT doc, actual, known_terms, each.class_column(scores[this.class]) FROM listed)
SELECT * FROM either(CASE WHEN option.hierarchy THEN by_class ELSE by_node END)
