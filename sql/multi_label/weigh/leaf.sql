-- The label in a stored list of one.
-- Takes: label
SELECT ($label)[1] AS leaf
