-- The log odds of a share. A label that every document has gets more than any text can outweigh.
-- Takes: share
SELECT CASE WHEN $share >= 1 THEN 1e12 ELSE ln($share / (1 - $share)) END AS log_odds
