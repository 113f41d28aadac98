-- One row: the gain in accuracy, with McNemar's exact test and a 95% interval.
--   gain = (fixed - broken) / documents
-- Between equally good models, a row that just one gets right is a fair toss. The interval is
-- Tango's: the gains that a score test accepts. Its continuity correction, of 0 to 2 rows, is the one
-- with which it rejects a gain of 0 just when the exact test does.
-- Takes: fixed, broken, documents
WITH chances AS (SELECT * FROM assess.compare.sign_test(($fixed + $broken))),
exact AS (
  SELECT
    coalesce(max(p_value) FILTER (WHERE lead >= abs($fixed - $broken)), 0) AS p_value,
    max(lead) FILTER (WHERE p_value >= 0.05) + 1 - assess.z_95() * sqrt($fixed + $broken) AS correction
  FROM chances
),
-- The leads to try: within reach of the one found, in hundredths of a row.
reach AS (SELECT CAST(300 * sqrt($fixed + $broken) + 1000 AS BIGINT) AS reach),
steps AS (SELECT unnest(generate_series(-reach, reach)) AS step FROM reach),
gains AS (
  SELECT abs(step) / 100.0 AS distance, ($fixed - $broken + CAST(step AS DOUBLE) / 100) / $documents AS gain FROM steps
),
-- Under each gain, the likeliest number of broken rows is the root of a quadratic.
slopes AS (
  SELECT *, $fixed + $broken - (2.0 * $documents - $fixed + $broken) * gain AS slope FROM gains WHERE abs(gain) <= 1
),
roots AS (
  SELECT *, (slope + sqrt(greatest(slope * slope + 8 * gain * (1 - gain) * $documents * $broken, 0))) / 4 AS likeliest
  FROM slopes
)
SELECT CAST($fixed - $broken AS DOUBLE) / $documents AS gain, min(gain) AS gain_low, max(gain) AS gain_high, p_value
FROM roots
CROSS JOIN exact
WHERE distance - correction <= assess.z_95() * sqrt(greatest(2 * likeliest + $documents * gain * (1 - gain), 0))
GROUP BY p_value
