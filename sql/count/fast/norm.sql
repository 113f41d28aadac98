-- The Euclidean length of a group's values.
-- Takes: value
SELECT sqrt(sum($value * $value)) AS norm
