-- One row: a model's id and labels, and its other small tables as the text and type of one struct.
WITH numbers AS (SELECT arrays.* EXCLUDE (labels, paths), calibration FROM model.arrays, model.calibration)
SELECT sqlnb_model_id, labels, paths, CAST(numbers AS VARCHAR) AS text, typeof(numbers) AS type
FROM model.settings, model.arrays, numbers
