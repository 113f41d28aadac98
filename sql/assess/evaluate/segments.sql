-- One row per segment of the examples: how good the decisions are there, and how good they claim to be.
-- Takes: examples, decisions
WITH pairs AS (
  SELECT
    dense_rank() OVER (ORDER BY segment) AS part, segment, actual, class AS predicted, count(*) AS count,
    sum(probability) AS expected
  FROM input.decisions
  JOIN input.examples USING (doc)
  GROUP BY segment, actual, class
),
parts AS (SELECT part, segment, sum(expected) AS expected FROM pairs GROUP BY part, segment)
SELECT
  segment, documents, accuracy,
  assess.evaluate.wilson(accuracy, CAST(documents AS DOUBLE), -1) AS accuracy_low,
  assess.evaluate.wilson(accuracy, CAST(documents AS DOUBLE), 1) AS accuracy_high,
  macro_f1,
  expected / documents AS mean_probability
FROM assess.evaluate.metrics(assess.evaluate.tallies(pairs))
JOIN parts USING (part)
ORDER BY segment NULLS LAST
