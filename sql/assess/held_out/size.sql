-- One row: how much there is to learn from.
-- Takes: examples
SELECT
  count(*) AS documents,
  approx_count_distinct(text) AS texts,
  CAST(coalesce(sum(strlen(text)), 0) AS BIGINT) AS bytes
FROM input.examples
WHERE label IS NOT NULL
