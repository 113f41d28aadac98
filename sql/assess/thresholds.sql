-- One row per label: the lowest threshold at which a lower bound of its precision reaches $precision, or
-- NULL. `guesses` has a label, a probability and is_right for each held-out guess, with a NULL
-- probability where it could pass no threshold. $z is the normal quantile of the $confidence.
-- Takes: guesses, precision, confidence, z
WITH steps AS (
  SELECT
    label, floor(probability * 10000) / 10000 AS threshold, CAST(count(*) AS DOUBLE) AS size,
    CAST(count(*) FILTER (WHERE is_right) AS DOUBLE) AS hits
  FROM input.guesses
  GROUP BY 1, 2
),
-- Among many thresholds, some bound would pass by luck. Neighbours keep nearly the same rows, so the
-- number of separate tries grows only with the logarithm of the rows, from the fewest that could pass.
totals AS (
  SELECT
    label, sum(size) AS documents,
    1 + (1 + $z * $z) / 2 * ln(greatest(sum(size) * ln($precision) / ln(1 - $confidence), 1)) AS tries
  FROM steps
  GROUP BY label
),
cuts AS (
  SELECT
    label, threshold,
    sum(size) OVER (PARTITION BY label ORDER BY -threshold) AS kept,
    sum(hits) OVER (PARTITION BY label ORDER BY -threshold) AS hits
  FROM steps
  WHERE threshold IS NOT NULL
),
-- The wider z divides the risk among those tries. Without the half hit, a bound is too high on few rows.
bounds AS (
  SELECT
    label, threshold, kept, hits / kept AS precision,
    assess.evaluate.bound(greatest(hits - 0.5, 0) / kept, kept, -sqrt($z * $z + 2 * ln(tries))) AS precision_low
  FROM cuts
  JOIN totals USING (label)
),
passed AS (
  SELECT *, row_number() OVER (PARTITION BY label ORDER BY threshold) AS place FROM bounds WHERE precision_low >= $precision
)
SELECT
  label, threshold, precision, precision_low, coalesce(kept / documents, 0) AS coverage,
  CAST(coalesce(documents, 0) AS BIGINT) AS documents
FROM (SELECT label, min(class) AS class FROM model.leaves GROUP BY label) AS labels
LEFT JOIN totals USING (label)
LEFT JOIN (SELECT * FROM passed WHERE place = 1) AS chosen USING (label)
ORDER BY class
