-- The position of the best of a list of log scores, or of the first of those that tie.
SELECT
  $log_scores AS scores,
  list_max(scores) AS best,
  list_position(list_transform(scores, lambda score: score >= input.lowest_tie(best)), true) AS winner
