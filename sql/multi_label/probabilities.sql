-- probability.sql for a list of log odds.
-- Takes: log_odds
SELECT list_transform($log_odds, lambda odds: multi_label.probability(odds)) AS probabilities
