-- score/shares.sql on a list of log scores.
SELECT list_transform($log_scores, lambda score: exp((score - $best) / $heat)) AS shares
