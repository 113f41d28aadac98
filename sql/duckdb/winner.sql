-- The position of the best of a list of log scores, or of the first of those that tie.
SELECT
  $log_scores AS scores,
  list_max(scores) AS best,
  list_position(list_transform(scores, lambda score: input.gap(score, best) = 0), true) AS winner
