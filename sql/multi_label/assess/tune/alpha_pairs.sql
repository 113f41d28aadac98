-- multi_label/pairs.sql with a part per position of alpha.
-- Takes: alphas, decisions
SELECT * FROM multi_label.pairs((SELECT doc % $alphas AS part, actual, predicted FROM input.decisions))
