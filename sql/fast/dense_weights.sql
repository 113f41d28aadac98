-- weigh/weights.sql as one row per term with a column per node, so that scoring joins each term
-- once and not once per node. Common terms come first, to lie together in the processor's cache.
CREATE TABLE model.dense_weights AS
WITH lifts AS (
  SELECT
    term,
    input.each_node_column(sum(lift) FILTER (WHERE
      CASE
        WHEN $complement THEN node = $node OR node IS NULL AND parent = parents[$node]
        ELSE node = $node
      END
    ))
  FROM model.term_weights
  CROSS JOIN model.arrays
  GROUP BY term
)
SELECT term, idf, input.each_node_column(scales[$node] * (bases[$node] + coalesce($column, 0)))
FROM lifts
JOIN model.vocabulary USING (term)
CROSS JOIN model.arrays
ORDER BY occurrences DESC
