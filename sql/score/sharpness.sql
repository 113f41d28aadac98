-- What log scores are multiplied by before they become probabilities: 1 until a model is
-- calibrated. Long documents are the most overconfident, so it can fall with their length.
SELECT 1 / ($temperature * power(1 + $known_terms, $length_power)) AS sharpness
