-- One row: the standard error of the difference in accuracy between two models on the same
-- documents. Only the documents that just one of them gets right add to it.
-- Takes: one, other
SELECT
  sqrt(count(*) FILTER (WHERE (one.class = one.actual) <> (other.class = other.actual))) / greatest(count(*), 1) AS noise
FROM input.one
JOIN input.other USING (doc)
