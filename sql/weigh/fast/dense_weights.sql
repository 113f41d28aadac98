-- weigh/weights.sql as one row per term with a column per node, so that scoring joins each term
-- once and not once per node. Common terms come first, to lie together in the processor's cache.
CREATE TABLE model.dense_weights AS
WITH lifts AS (
  SELECT
    term,
    each.node_column(sum(CASE
      WHEN node = this.node
        OR CASE WHEN option.shares_lifts THEN node IS NULL AND parent = parents[this.node] ELSE false END
      THEN lift
    END))
  FROM model.term_weights
  CROSS JOIN model.arrays
  GROUP BY term
)
SELECT term, idf, each.node_column(weigh.weight(scales[this.node], bases[this.node], 0, this.column))
FROM model.vocabulary
LEFT JOIN lifts USING (term)
CROSS JOIN model.arrays
ORDER BY occurrences DESC
