-- One row: the labels with a threshold that the model has, and whether its label type holds
-- the value of `otherwise`, in an engine that can tell.
-- Takes: min_probabilities, otherwise, can_convert
SELECT
  (SELECT list(key) FROM weigh.given(input.min_probabilities, model.leaves)) AS known,
  typeof(label) AS label_type,
  CASE
    WHEN $can_convert
      THEN $otherwise IS NULL OR typeof(label) LIKE 'ENUM%' OR count.convert($otherwise, label) IS NOT NULL
    ELSE true
  END AS takes_otherwise,
  is_calibrated
FROM model.leaves, model.calibration
LIMIT 1
