-- Expected calibration error: how far the winners' probabilities are from how often they are
-- right, within 15 bins of equal width, weighted by the bins' sizes.
-- Takes: decisions
WITH bins AS (
  SELECT count(*) AS size, abs(sum(probability - CAST(class = actual AS INTEGER))) AS miss
  FROM input.decisions
  GROUP BY ceil(15 * probability)
)
SELECT sum(miss) / sum(size) FROM bins
