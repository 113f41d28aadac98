-- How far a log score lies behind the best: 0 if they tie.
-- Takes: log_score, best
SELECT CASE WHEN $log_score >= score.lowest_tie($best) THEN 0 ELSE $best - $log_score END AS gap
