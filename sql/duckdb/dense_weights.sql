-- One row per term with a column of lifts per node, so that scoring joins each term once and not
-- once per node. Common terms come first, which keeps them together in the processor's cache.
CREATE TABLE model.dense_weights AS
WITH lifts AS (
  SELECT
    term,
    input.each_node_column(coalesce(sum(lift) FILTER (WHERE
      CASE
        WHEN $complement THEN node = $node OR node IS NULL AND parent = parents[$node]
        ELSE node = $node
      END
    ), 0))
  FROM model.term_weights
  CROSS JOIN model.arrays
  GROUP BY term
)
SELECT lifts.*, idf
FROM lifts
JOIN model.vocabulary USING (term)
ORDER BY occurrences DESC
