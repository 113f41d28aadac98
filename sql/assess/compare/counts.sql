-- One row: how often each model is right, and how often they differ.
-- Takes: pairs
SELECT
  count(*) AS documents,
  avg(current_hit) AS current_accuracy,
  avg(candidate_hit) AS candidate_accuracy,
  count(*) FILTER (WHERE outcome = 'fixed') AS fixed,
  count(*) FILTER (WHERE outcome = 'broken') AS broken,
  count(outcome) AS changes
FROM input.pairs
