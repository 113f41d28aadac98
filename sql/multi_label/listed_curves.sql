-- curves.sql from the rows of a model's table.
-- Takes: rows
SELECT class, max(CASE WHEN kind = 'slope' THEN value END) AS slope, max(CASE WHEN kind = 'shift' THEN value END) AS shift
FROM input.rows
WHERE kind IN ('slope', 'shift')
GROUP BY class
