-- The scores of a fold's own model, in the shape that leave-one-out gives: its classes renumbered
-- as the whole model's, and the position of its alpha in `doc`.
-- Takes: alphas, position, scores, fold_leaves
SELECT doc * $alphas + $position AS doc, actual, known_terms, leaves.class, log_score
FROM input.scores
JOIN input.fold_leaves ON fold_leaves.class = scores.class
JOIN model.leaves ON leaves.path = fold_leaves.path
