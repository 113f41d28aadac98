-- The class that one text is given under thresholds by class: its winner, or NULL.
-- Takes: log_scores, known_terms, calibration, thresholds
SELECT
  score.row.winner($log_scores) AS winner,
  score.row.probabilities($log_scores, score.row.sharpness($calibration, $known_terms, $log_scores)) AS probabilities,
  CASE WHEN score.passes(probabilities[winner], $known_terms, ($thresholds)[winner]) THEN winner END AS class
