-- One row per lead that chance can give: how many more of $tosses fair tosses fall on one side than
-- on the other. `p_value` is the chance of that lead or a greater one, for either side.
-- Takes: tosses
WITH heads AS (
  -- Beyond 25 standard deviations the chance is below 1e-130.
  SELECT unnest(generate_series(
    CAST(ceil($tosses / 2.0) AS BIGINT), CAST(least($tosses, $tosses / 2.0 + 12.5 * sqrt($tosses)) AS BIGINT)
  )) AS heads
),
-- Each binomial coefficient follows from the one before it. Their common factor cancels.
logs AS (
  SELECT 2 * heads - $tosses AS lead, sum(ln(CAST($tosses - heads + 1 AS DOUBLE) / greatest(heads, 1))) OVER (ORDER BY heads) AS log_ways
  FROM heads
),
ways AS (SELECT lead, if(lead = 0, 1, 2) * exp(log_ways) AS ways FROM logs),
tails AS (SELECT lead, sum(ways) OVER (ORDER BY -lead) AS tail FROM ways)
SELECT lead, tail / max(tail) OVER () AS p_value FROM tails
