-- The softmax of a list of log scores.
-- Takes: log_scores, sharpness
SELECT
  $log_scores AS scores,
  list_max(scores) AS best,
  $sharpness AS sharpness,
  list_transform(scores, lambda log_score: score.odds(log_score, best, sharpness)) AS all_odds,
  list_sum(all_odds) AS total,
  list_transform(all_odds, lambda odds: odds / total) AS probabilities
