-- One value that holds the whole model, for the scalar macros. They cannot join: a subquery would
-- group by the whole text once per term, which is quadratic in its length. `buckets` is a hash
-- table from a term to its lifts by node, where a lift that siblings share is under -parent.
WITH terms AS (
  SELECT term, {'idf': any_value(idf), 'lifts': map(list(coalesce(node, -parent)), list(lift))} AS entry
  FROM model.term_weights
  JOIN model.vocabulary USING (term)
  GROUP BY term
),
size AS (SELECT count(*) AS size FROM model.vocabulary),
filled AS (
  SELECT CAST(hash(term) % CAST(size AS UBIGINT) AS BIGINT) AS bucket, map(list(term), list(entry)) AS entries
  FROM terms, size
  GROUP BY bucket
),
buckets AS (
  SELECT list(entries) AS buckets
  FROM (
    SELECT entries
    FROM (SELECT unnest(range(size)) AS bucket FROM size)
    LEFT JOIN filled USING (bucket)
    ORDER BY bucket
  )
)
SELECT struct_insert(arrays, buckets := buckets)
FROM model.arrays, buckets
WHERE $model_is_ours
