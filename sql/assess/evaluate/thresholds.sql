-- One row per predicted label and threshold: what min_probability would do to that label.
-- `coverage` is the share of the documents that have the label as their best guess and keep it.
-- The threshold 0 stands for none.
-- Takes: decisions, labels
WITH thresholds AS (
  SELECT unnest(CAST([0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999] AS DOUBLE[])) AS threshold
),
supports AS (SELECT actual AS class, count(*) AS support FROM input.decisions GROUP BY actual),
sums AS (
  SELECT
    class,
    threshold,
    count(*) AS guesses,
    count(*) FILTER (WHERE passes) AS kept,
    count(*) FILTER (WHERE passes AND class = actual) AS hits
  FROM (
    SELECT *, score.passes(probability, known_terms, nullif(threshold, 0)) AS passes FROM input.decisions, thresholds
  )
  GROUP BY class, threshold
)
SELECT
  label,
  threshold,
  CAST(kept AS DOUBLE) / guesses AS coverage,
  CAST(hits AS DOUBLE) / nullif(kept, 0) AS precision,
  CAST(hits AS DOUBLE) / coalesce(support, 1) AS recall,
  kept - hits AS false_positives,
  CASE WHEN option.hierarchy THEN parents END AS parents
FROM sums
JOIN input.labels USING (class)
LEFT JOIN supports USING (class)
ORDER BY class, threshold
