-- One row per actual label, with each model's recall and precision for it.
--   gain = the candidate's recall - the current model's
-- Takes: pairs, labels
WITH sums AS (
  SELECT
    actual AS class,
    min(candidate_actual) AS candidate_class,
    count(*) AS support,
    CAST(sum(current_hit) AS DOUBLE) AS current_hits,
    CAST(sum(candidate_hit) AS DOUBLE) AS candidate_hits,
    count(*) FILTER (WHERE outcome = 'fixed') AS fixed,
    count(*) FILTER (WHERE outcome = 'broken') AS broken
  FROM input.pairs
  GROUP BY actual
),
by_current AS (SELECT current_class AS class, count(*) AS current_guesses FROM input.pairs GROUP BY current_class),
by_candidate AS (SELECT candidate_class, count(*) AS candidate_guesses FROM input.pairs GROUP BY candidate_class)
SELECT
  label,
  support,
  fixed,
  broken,
  (candidate_hits - current_hits) / support AS gain,
  current_hits / support AS current_recall,
  candidate_hits / support AS candidate_recall,
  current_hits / coalesce(current_guesses, 1) AS current_precision,
  candidate_hits / coalesce(candidate_guesses, 1) AS candidate_precision,
  CASE WHEN option.hierarchy THEN parents END AS parents
FROM sums
JOIN input.labels USING (class)
LEFT JOIN by_current USING (class)
LEFT JOIN by_candidate USING (candidate_class)
ORDER BY class
