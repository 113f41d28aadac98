-- Whether a prediction stands under a threshold, which is 0 for a label that has none and NULL if
-- no label has one. A text with no known term has only the prior to go by, and passes none.
-- Takes: probability, known_terms, threshold
SELECT $threshold IS NULL OR $known_terms > 0 AND $probability >= $threshold AS passes
