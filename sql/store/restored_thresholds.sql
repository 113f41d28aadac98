-- One row per class with a threshold in a model's table, by its label as text.
-- Takes: rows, classes
SELECT CAST(weigh.leaf(classes.label) AS VARCHAR) AS key, value
FROM input.rows AS listed
JOIN input.classes ON classes.class = listed.class
WHERE kind = 'threshold'
ORDER BY classes.class
