-- What log scores are divided by before they become probabilities: 1 until a model is calibrated.
-- Long documents are the most overconfident, so it can grow with their length.
SELECT $temperature * power(1 + $known_terms, $length_power) AS temperature
