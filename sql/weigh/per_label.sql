-- given.sql for the model's labels, with one row even for a label that has several parents or keys.
-- Takes: numbers
SELECT label, max(value) AS value FROM weigh.given(input.numbers, model.leaves) GROUP BY label
