-- One row per level and class (above the last level: group of classes) that is actual or predicted.
--   precision = hits / predicted,  recall = hits / support,  F1 = 2 * hits / (predicted + support)
WITH pairs AS (SELECT actual, class, count(*) AS count FROM input.decisions GROUP BY actual, class),
groups AS (
  SELECT
    class,
    depth,
    CASE
      WHEN depth > len(parents) THEN class
      ELSE min(class) OVER (PARTITION BY depth, parents[:depth])
    END AS first_class
  FROM (SELECT class, parents, unnest(generate_series(1, $levels)) AS depth FROM input.labels)
),
grouped AS (
  SELECT truth.depth, truth.first_class AS actual, guess.first_class AS predicted, count
  FROM pairs
  JOIN groups AS truth ON truth.class = pairs.actual
  JOIN groups AS guess ON guess.class = pairs.class AND guess.depth = truth.depth
),
tallies AS (
  SELECT
    depth,
    class,
    CAST(sum(support) AS BIGINT) AS support,
    CAST(sum(predicted) AS BIGINT) AS predicted,
    CAST(sum(hits) AS DOUBLE) AS hits
  FROM (
    SELECT depth, actual, count, 0, CASE WHEN actual = predicted THEN count ELSE 0 END FROM grouped
    UNION ALL
    SELECT depth, predicted, 0, count, 0 FROM grouped
  ) AS sides(depth, class, support, predicted, hits)
  GROUP BY depth, class
)
SELECT
  *,
  hits / greatest(predicted, 1) AS precision,
  hits / greatest(support, 1) AS recall,
  2 * hits / (predicted + support) AS f1
FROM tallies
