-- One row: the gradient and the Gauss-Newton curvature, in ln(temperature) and the two powers, of
-- (the winner's probability - whether it is right)^2. That probability is the one that users set
-- thresholds on. Log loss would let a few mislabelled rows make all the others underconfident.
-- Takes: temperature, length_power, spread_power, gaps
WITH sharpened AS (
  SELECT *, score.sharpness($temperature, $length_power, $spread_power, known_terms, spread) AS sharpness
  FROM input.gaps
),
class_odds AS (SELECT *, score.odds(-gap, 0, sharpness) AS odds FROM sharpened),
winners AS (
  SELECT
    ln(1 + any_value(known_terms)) AS length,
    ln(score.width(any_value(spread))) AS width,
    -- The slope of the probability in ln(sharpness), through which all three parameters act.
    sum(odds * sharpness * gap) / sum(odds) / sum(odds) AS pull,
    any_value(target) - 1 / sum(odds) AS miss
  FROM class_odds
  GROUP BY doc
)
SELECT
  [sum(pull * miss), sum(pull * miss * length), sum(pull * miss * width)] AS slope,
  [
    sum(pull * pull), sum(pull * pull * length), sum(pull * pull * width),
    sum(pull * pull * length), sum(pull * pull * length * length), sum(pull * pull * length * width),
    sum(pull * pull * width), sum(pull * pull * width * length), sum(pull * pull * width * width)
  ] AS curvature
FROM winners
