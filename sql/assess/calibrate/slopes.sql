-- One row: the gradient and the Gauss-Newton curvature, in ln(temperature) and length_power, of
-- (the winner's probability - whether it is right)^2. That probability is the one that users set
-- thresholds on. Log loss would let a few mislabelled rows make all the others underconfident.
WITH sharpened AS (
  SELECT *, input.sharpness($temperature, $length_power, known_terms) AS sharpness FROM input.gaps
),
shares AS (SELECT *, input.share(-gap, 0, sharpness) AS share FROM sharpened),
winners AS (
  SELECT
    ln(1 + any_value(known_terms)) AS length,
    -- The slope of the probability in ln(sharpness), through which both parameters act.
    sum(share * sharpness * gap) / sum(share) / sum(share) AS pull,
    any_value(target) - 1 / sum(share) AS miss
  FROM shares
  GROUP BY doc
)
SELECT
  sum(pull * miss) AS slope_t,
  sum(pull * miss * length) AS slope_p,
  sum(pull * pull) AS curve_tt,
  sum(pull * pull * length) AS curve_tp,
  sum(pull * pull * length * length) AS curve_pp
FROM winners
