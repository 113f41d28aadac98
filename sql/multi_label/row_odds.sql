-- log_odds.sql for a list of log scores, with weigh/fast/arrays.sql as a struct.
-- Takes: arrays, log_scores, known_terms
SELECT
  multi_label.sharpness(($arrays).length_power, $known_terms) AS sharpness,
  list_transform($log_scores, lambda log_score, class:
    multi_label.log_odds(log_score, sharpness, ($arrays).slopes[class], ($arrays).shifts[class])
  ) AS log_odds
