-- score/log_scores.sql from fast/sums.sql: one row per document, with a column per class.
-- Takes: documents, sums
WITH keys AS (SELECT doc, actual FROM input.documents),
-- A document with no term to add up has no row in `sums`.
all_sums AS (SELECT * FROM input.sums AS sums RIGHT JOIN keys USING (doc)),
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
