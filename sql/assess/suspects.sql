-- The documents whose label the model contradicts, ranked from the least probable label on.
-- Takes: decisions
SELECT *, row_number() OVER (ORDER BY actual_probability, margin DESC, doc) AS rank
FROM input.decisions
WHERE class <> actual
