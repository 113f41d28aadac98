-- One row: the gradient and the Gauss-Newton curvature, in ln(temperature) and length_power, of
-- (the winner's probability - whether it is right)^2. That probability is the one that users set
-- thresholds on. Log loss would let a few mislabelled rows make all the others underconfident.
-- Takes: temperature, length_power, gaps
WITH sharpened AS (
  SELECT *, score.sharpness($temperature, $length_power, known_terms) AS sharpness FROM input.gaps
),
class_odds AS (SELECT *, score.odds(-gap, 0, sharpness) AS odds FROM sharpened),
winners AS (
  SELECT
    ln(1 + any_value(known_terms)) AS length,
    -- The slope of the probability in ln(sharpness), through which both parameters act.
    sum(odds * sharpness * gap) / sum(odds) / sum(odds) AS pull,
    any_value(target) - 1 / sum(odds) AS miss
  FROM class_odds
  GROUP BY doc
)
SELECT
  sum(pull * miss) AS slope_t,
  sum(pull * miss * length) AS slope_p,
  sum(pull * pull) AS curve_tt,
  sum(pull * pull * length) AS curve_tp,
  sum(pull * pull * length * length) AS curve_pp
FROM winners
