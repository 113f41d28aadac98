-- score/sharpness.sql for a list of log scores, with the calibration as a struct.
-- Takes: calibration, known_terms, log_scores
SELECT score.sharpness(
  ($calibration).temperature, ($calibration).length_power, ($calibration).spread_power,
  $known_terms, list_max($log_scores) - list_sum($log_scores) / len($log_scores)
) AS sharpness
