-- Whether a count of a user's own cannot be one.
-- Takes: count
SELECT CAST($count AS DOUBLE) < 0 OR NOT isfinite(CAST($count AS DOUBLE)) AS is_bad
