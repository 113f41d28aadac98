-- One row per document, with the log odds of each label in a list. Labels do not compete, so only
-- their thresholds are left to decide, which predictions.sql applies.
-- Takes: class_odds, top_k
SELECT doc, any_value(actual) AS actual, known_terms, list(log_odds ORDER BY class) AS log_odds
FROM input.class_odds
GROUP BY doc, known_terms
