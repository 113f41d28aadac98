-- multi_label/score/decisions.sql from a list of log scores.
-- Takes: scores, top_k
SELECT doc, actual, known_terms, multi_label.row_odds(arrays, log_scores, known_terms) AS log_odds
FROM input.scores, model.arrays
