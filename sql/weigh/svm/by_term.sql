-- One row per term: v = m * sum over documents of x g.
-- Takes: matrix, leeway, by_document
WITH sums AS (
  SELECT term, each.v(CAST(sum(x * this.g) AS FLOAT))
  FROM input.matrix
  JOIN input.by_document USING (doc)
  GROUP BY term
)
SELECT term, each.v(this.m * this.v)
FROM sums
JOIN input.leeway USING (term)
