-- weigh/fast/dense_weights.sql for each worker of a parallel plan to derive. The planner will not run
-- a sort or a nested loop there while those are turned off, so the nodes' one row is joined by a key.
-- It also takes that join to keep few rows, and so builds its hash table on these and not on the tokens.
CREATE TABLE model.dense_weights AS
WITH nodes AS NOT MATERIALIZED (
  SELECT
    CAST(count(*) < 0 AS INTEGER) AS zero,
    CASE WHEN option.shares_lifts THEN [each.node(max(parent) FILTER (WHERE node = this.node))] END AS parents,
    [each.node(max(base) FILTER (WHERE node = this.node))] AS bases,
    CASE WHEN option.norm THEN [each.node(max(scale) FILTER (WHERE node = this.node))] END AS scales
  FROM model.node_weights
),
lifts AS (
  SELECT
    term,
    each.node_column(sum(lift) FILTER (WHERE
      node = this.node
      OR CASE WHEN option.shares_lifts THEN node IS NULL AND parent = parents[this.node] ELSE false END
    ))
  FROM model.term_weights
  LEFT JOIN nodes ON CASE WHEN option.shares_lifts THEN zero = CAST(term IS NULL AS INTEGER) ELSE false END
  GROUP BY term
)
-- Without unnest() the planner would merge this query with its caller, and weigh each token anew.
SELECT term, unnest([idf]) AS idf, each.node_column(weigh.weight(scales[this.node], bases[this.node], 0, this.column))
FROM model.vocabulary
JOIN nodes ON zero = CAST(term IS NULL AS INTEGER)
LEFT JOIN lifts USING (term)
