-- One row per part of an evaluation and class that is actual or predicted in it.
--   precision = hits / predicted,  recall = hits / support,  F1 = 2 * hits / (predicted + support)
-- Takes: pairs
WITH pairs AS (SELECT * FROM input.pairs),
sides(part, class, support, predicted, hits) AS (
  SELECT part, actual, count, 0, CASE WHEN actual = predicted THEN count ELSE 0 END FROM pairs
  UNION ALL
  SELECT part, predicted, 0, count, 0 FROM pairs
),
sums AS (
  SELECT
    part,
    class,
    CAST(sum(support) AS BIGINT) AS support,
    CAST(sum(predicted) AS BIGINT) AS predicted,
    CAST(sum(hits) AS DOUBLE) AS hits
  FROM sides
  -- With several labels per text, one can be missed or added with no other in its place.
  WHERE class IS NOT NULL
  GROUP BY part, class
)
SELECT
  *,
  hits / greatest(predicted, 1) AS precision,
  hits / greatest(support, 1) AS recall,
  2 * hits / (predicted + support) AS f1
FROM sums
