-- One row: the lists of a calibration, from the rows of a model's table.
-- Takes: rows, classes
SELECT
  list(CAST(weigh.leaf(label) AS VARCHAR) ORDER BY class) AS labels,
  list(slope ORDER BY class) AS slopes,
  list(shift ORDER BY class) AS shifts
FROM multi_label.listed_curves(input.rows)
JOIN input.classes USING (class)
