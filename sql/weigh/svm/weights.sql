-- One row per term and node: w = m * sum over documents of x a. Most weights are too small to move
-- the score of a usual document, and are dropped. Of two siblings, the $twin is the other negated.
-- Takes: matrix, leeway, state, terms, twin, smallest
WITH shares AS (SELECT doc, each.g(this.a) FROM input.state),
solved AS (
  SELECT
    term AS number,
    unnest([each.node(this.node), CASE WHEN $twin THEN $twin END]) AS node,
    unnest([each.node(this.v), CASE WHEN $twin THEN each.node(-this.v) END]) AS w
  FROM weigh.svm.by_term(input.matrix, input.leeway, shares)
),
usual AS (SELECT sqrt(sum(x * x) / (SELECT count(*) FROM input.state)) AS length FROM input.matrix)
SELECT term, node, w
FROM solved
JOIN input.terms USING (number)
WHERE CASE
  WHEN NOT isfinite(w) THEN error('The counts are too large for nbsvm. Scale them down, or weight them by TF-IDF.')
  ELSE abs(w) * (SELECT length FROM usual) >= $smallest
END
