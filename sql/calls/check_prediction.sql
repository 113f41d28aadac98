-- One row: the labels with a threshold that the model has, and whether its label type holds
-- the value of `otherwise`.
SELECT
  (SELECT list(key) FROM input.given_thresholds) AS known,
  typeof(label) AS label_type,
  $otherwise IS NULL OR typeof(label) LIKE 'ENUM%' OR input.converted($otherwise, label) IS NOT NULL
    AS takes_otherwise,
  is_calibrated
FROM model.leaves, model.calibration
LIMIT 1
