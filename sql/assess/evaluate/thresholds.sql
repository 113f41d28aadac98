-- One row per predicted label and threshold: what min_probability would do to that label.
-- `coverage` is the share of the documents that have the label as their best guess and keep it.
WITH thresholds AS (
  SELECT unnest(CAST([0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999] AS DOUBLE[])) AS threshold
),
supports AS (SELECT actual AS class, count(*) AS support FROM input.decisions GROUP BY actual),
sums AS (
  SELECT
    class,
    threshold,
    count(*) AS guesses,
    count(*) FILTER (WHERE probability >= threshold) AS kept,
    count(*) FILTER (WHERE probability >= threshold AND class = actual) AS hits
  FROM input.decisions
  CROSS JOIN thresholds
  GROUP BY class, threshold
)
SELECT
  label,
  threshold,
  kept / guesses AS coverage,
  hits / nullif(kept, 0) AS precision,
  hits / coalesce(support, 1) AS recall,
  kept - hits AS false_positives,
  input.if_hierarchy(parents)
FROM sums
JOIN input.labels USING (class)
LEFT JOIN supports USING (class)
ORDER BY class, threshold
