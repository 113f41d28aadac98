-- One row per term: how freely its weight may grow for each node, by its Naive Bayes log-count ratio.
--   r = |ln P(term | node) - ln P(term | siblings)|, counting each term once per document
--   m = cost * r / mean over documents of sum(x^2 r)
-- Takes: matrix, state
WITH counts AS (
  SELECT
    term,
    sum(weight) AS everywhere,
    CAST(sum(weight * x * x) AS FLOAT) AS squares,
    each.inside(sum(weight * greatest(this.y, 0)))
  FROM input.matrix
  JOIN input.state USING (doc)
  GROUP BY term
),
smoothed AS MATERIALIZED (
  SELECT
    term, squares,
    each.inside(CAST(this.inside AS FLOAT) + CAST(option.alpha AS DOUBLE)),
    each.outside(CAST(greatest(everywhere - this.inside, 0) AS FLOAT) + CAST(option.alpha AS DOUBLE))
  FROM counts
),
totals AS (SELECT each.total(CAST(sum(this.inside) / sum(this.outside) AS FLOAT)) FROM smoothed),
ratios AS MATERIALIZED (
  SELECT term, squares, each.r(abs(ln(this.inside / this.outside / this.total))) FROM smoothed, totals
),
means AS (
  SELECT each.mean(CAST(sum(squares * this.r) / (SELECT sum(weight) FROM input.state) + 1e-12 AS FLOAT)) FROM ratios
)
SELECT term, each.m(CAST(this.r / this.mean AS FLOAT) * CAST(option.cost AS FLOAT))
FROM ratios, means
