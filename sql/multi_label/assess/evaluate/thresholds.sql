-- One row per label and threshold: what min_probability would do to that label. `coverage` is the
-- share of all documents that would get it.
-- Takes: decisions, labels
WITH thresholds AS (
  SELECT unnest(CAST([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99] AS DOUBLE[])) AS threshold
),
supports AS (SELECT class, count(*) AS support FROM (SELECT unnest(actual) AS class FROM input.decisions) GROUP BY class),
sums AS (
  SELECT class, threshold, count(*) AS kept, count(*) FILTER (WHERE list_contains(actual, class)) AS hits
  FROM (SELECT actual, known_terms, unnest(likely, max_depth := 2) FROM input.decisions), thresholds
  WHERE score.passes(probability, known_terms, threshold)
  GROUP BY class, threshold
)
SELECT
  label,
  threshold,
  CAST(coalesce(kept, 0) AS DOUBLE) / (SELECT count(*) FROM input.decisions) AS coverage,
  CAST(hits AS DOUBLE) / kept AS precision,
  CAST(coalesce(hits, 0) AS DOUBLE) / coalesce(support, 1) AS recall,
  coalesce(kept - hits, 0) AS false_positives
FROM model.leaves
CROSS JOIN thresholds
LEFT JOIN sums USING (class, threshold)
LEFT JOIN supports USING (class)
ORDER BY class, threshold
