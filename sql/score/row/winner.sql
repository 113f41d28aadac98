-- The first of ranking.sql, without sorting.
-- Takes: log_scores
SELECT
  $log_scores AS scores,
  list_max(scores) AS best,
  list_position(list_transform(scores, lambda log_score: log_score >= score.lowest_tie(best)), true) AS winner
