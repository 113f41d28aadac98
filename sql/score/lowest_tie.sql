-- The lowest log score that ties with the best. The order of a floating-point sum changes with
-- the threads, so scores that differ only by that much count as equal.
-- Takes: best
SELECT $best - 1e-11 * abs($best) AS lowest_tie
