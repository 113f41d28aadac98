-- A class's odds against the best class. The softmax divides them by their total.
-- Takes: log_score, best, sharpness
SELECT exp(($log_score - $best) * $sharpness) AS odds
