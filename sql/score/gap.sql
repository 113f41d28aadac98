-- How far a log score lies behind the best. The order of a floating-point sum changes with the
-- threads, so scores that differ only by that much are tied.
SELECT
  CASE WHEN $log_score >= $best - 1e-11 * abs($best) THEN 0 ELSE $best - $log_score END AS gap
