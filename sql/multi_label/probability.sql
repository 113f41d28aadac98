-- The probability for these log odds. Beyond the bound, exp() would overflow.
-- Takes: log_odds
SELECT 1 / (1 + exp(least(-$log_odds, 700))) AS probability
