-- How far a log score lies behind the best: 0 if they tie.
SELECT CASE WHEN $log_score >= input.lowest_tie($best) THEN 0 ELSE $best - $log_score END AS gap
