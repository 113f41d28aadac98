-- The row of a calibration that fits held-out scores: a logistic curve for each label, the power of
-- length under which they fit best, and the thresholds with the best F1, of which $macro_share is macro
-- and the rest micro. No row if no document has any of the labels.
-- Takes: scores, macro_share
WITH RECURSIVE sharpened AS (
  SELECT length_power, class, log_score * multi_label.sharpness(length_power, known_terms) AS x, list_contains(actual, class) AS has_label
  FROM input.scores, (SELECT unnest(CAST([0, 0.25, 0.5, 0.75] AS DOUBLE[])) AS length_power)
  -- The score of a label that all documents have, or none, says nothing about a text.
  WHERE abs(log_score) < multi_label.logit(1) / 2
),
-- Scores that lie close together share a row.
bins AS MATERIALIZED (
  SELECT length_power, class, avg(x) AS x, CAST(count(*) AS DOUBLE) AS size, count(*) FILTER (WHERE has_label) AS hits
  FROM sharpened
  GROUP BY length_power, class, round(25 * asinh(x))
),
-- The targets stop short of 0 and 1, so that a sample without errors does not ask for an infinite slope.
points AS MATERIALIZED (
  SELECT
    *, sqrt(sum(size * x * x) OVER same / sum(size) OVER same) + 1e-9 AS unit,
    hits * (sum(hits) OVER same + 1.0) / (sum(hits) OVER same + 2) + (size - hits) / (sum(size - hits) OVER same + 2) AS target
  FROM bins
  WINDOW same AS (PARTITION BY length_power)
),
-- Newton's method, in short steps. Each curve is drawn to the mean of all, which decides for a rare label.
steps AS (
  SELECT DISTINCT 0 AS step, length_power, class, 1 / unit AS slope, CAST(0 AS DOUBLE) AS shift, CAST(0 AS DOUBLE) AS loss
  FROM points
  UNION ALL
  SELECT
    step + 1, length_power, class,
    greatest(slope + steeper / stride / unit, 0.01 / unit), shift + higher / stride, loss
  FROM (
    SELECT
      *, (by_slope * ww - by_shift * xw) / (xx * ww - xw * xw) AS steeper,
      (by_shift * xx - by_slope * xw) / (xx * ww - xw * xw) AS higher, greatest(abs(steeper), abs(higher), 1) AS stride
    FROM (
      SELECT
        step, length_power, class, slope, shift, unit,
        sum(miss * x / unit) + (avg(slope) OVER same - slope) * unit AS by_slope,
        sum(miss) + avg(shift) OVER same - shift AS by_shift,
        sum(spread * x * x / unit / unit) + 1 AS xx, sum(spread * x / unit) AS xw, sum(spread) + 1 AS ww,
        -sum(target * ln(p + 1e-15) + (size - target) * ln(1 - p + 1e-15)) AS loss
      FROM (
        SELECT
          *, multi_label.probability(multi_label.log_odds(x, 1, slope, shift)) AS p,
          target - size * p AS miss, size * p * (1 - p) AS spread
        FROM steps
        JOIN points USING (length_power, class)
        WHERE step < 20
      )
      GROUP BY step, length_power, class, slope, shift, unit
      WINDOW same AS (PARTITION BY length_power)
    )
  )
),
curves AS MATERIALIZED (
  SELECT length_power, class, slope, shift
  FROM steps
  WHERE step = 20 AND length_power = (
    SELECT length_power FROM steps WHERE step = 20 GROUP BY length_power ORDER BY round(sum(loss), 3), length_power LIMIT 1
  )
),
-- Two numbers set all thresholds. A rare label has too few documents to choose its own by.
choices AS (
  SELECT
    {'threshold': highest, 'rarity_power': rarity_power} AS part, class,
    multi_label.threshold(highest, rarity_power, documents, max(documents) OVER ()) AS threshold
  FROM model.leaves
  CROSS JOIN (SELECT unnest(generate_series(2, 38)) / CAST(40 AS DOUBLE) AS highest)
  CROSS JOIN (SELECT unnest(CAST([0, 0.15, 0.3] AS DOUBLE[])) AS rarity_power)
),
cuts AS (
  SELECT part, class, size, hits, probability >= threshold AS passes
  FROM (
    SELECT *, multi_label.probability(multi_label.log_odds(x, 1, slope, shift)) AS probability
    FROM bins
    JOIN curves USING (length_power, class)
  )
  JOIN choices USING (class)
),
pairs AS (
  SELECT part, class AS actual, CASE WHEN passes THEN class END AS predicted, hits AS count FROM cuts WHERE hits > 0
  UNION ALL
  SELECT part, NULL, class, size - hits FROM cuts WHERE passes AND size > hits
  UNION ALL
  SELECT DISTINCT part, 0, 0, 1 FROM choices
),
best AS (
  SELECT unnest(part)
  FROM assess.evaluate.metrics(assess.evaluate.tallies(pairs))
  ORDER BY
    round($macro_share * macro_f1 + (1 - $macro_share) * micro_f1, 9) DESC,
    part.rarity_power, abs(part.threshold - 0.5), part.threshold
  LIMIT 1
)
SELECT
  length_power,
  list(CAST(label AS VARCHAR) ORDER BY class) AS labels,
  list(slope ORDER BY class) AS slopes,
  list(shift ORDER BY class) AS shifts,
  threshold,
  rarity_power
FROM curves
JOIN model.leaves USING (class)
CROSS JOIN best
WHERE EXISTS (SELECT * FROM bins WHERE hits > 0)
GROUP BY length_power, threshold, rarity_power
