-- One row: the gradient of the log loss, and its expected curvature, with respect to
-- ln(temperature) and length_power. Both act only through ln(sharpness).
WITH shares AS (
  SELECT
    *,
    input.sharpness($temperature, $length_power, known_terms) AS sharpness,
    input.share(-gap, 0, sharpness) AS share
  FROM input.gaps
),
moments AS (
  SELECT
    ln(1 + any_value(known_terms)) AS length,
    any_value(sharpness * target) AS target,
    sum(share * sharpness * gap) / sum(share) AS mean,
    sum(share * power(sharpness * gap, 2)) / sum(share) - mean * mean AS variance
  FROM shares
  GROUP BY doc
)
SELECT
  sum(mean - target) AS slope_t,
  sum((mean - target) * length) AS slope_p,
  sum(variance) AS curve_tt,
  sum(variance * length) AS curve_tp,
  sum(variance * length * length) AS curve_pp
FROM moments
