-- multi_label/pairs.sql for the one level that there is.
-- Takes: decisions, labels
SELECT * FROM multi_label.pairs((SELECT 1 AS part, actual, predicted FROM input.decisions))
