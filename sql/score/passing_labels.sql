-- The labels whose stored threshold one text would pass, if they won with this probability.
-- Takes: probability, known_terms
SELECT label FROM score.stored_thresholds() WHERE score.passes($probability, $known_terms, threshold)
