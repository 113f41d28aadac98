-- What log scores are multiplied by before they become probabilities: 1 until a model is
-- calibrated. Long documents are the most overconfident, so it can fall with their length.
-- Takes: temperature, length_power, known_terms
SELECT 1 / ($temperature * power(1 + $known_terms, $length_power)) AS sharpness
