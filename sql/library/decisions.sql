-- score/decisions.sql under a model's table.
-- Takes: scores, top_k
SELECT * FROM score.decisions(library.class_odds(input.scores, model.settings), $top_k)
