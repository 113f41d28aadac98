-- What log scores are multiplied by before they become probabilities: 1 until a model is
-- calibrated. It can fall with a document's length, and with its spread: how far the best log score
-- lies above their mean. The calibration of a format 1 model has no spread_power.
-- Takes: temperature, length_power, spread_power, known_terms, spread
SELECT 1 / (
  $temperature
  * power(1 + $known_terms, $length_power)
  * CASE WHEN option.has_spread_power THEN power(score.width($spread), $spread_power) ELSE 1 END
) AS sharpness
