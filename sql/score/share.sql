-- A class's odds against the best class. Its probability is its part of the sum of all shares.
SELECT exp(($log_score - $best) * $sharpness) AS share
