-- One row per class, with its part of a calibration. A label that is newer takes the others' mean.
-- Takes: calibration
WITH listed AS (SELECT *, unnest(generate_series(1, len(labels))) AS position FROM input.calibration),
fitted AS (SELECT labels[position] AS key, slopes[position] AS slope, shifts[position] AS shift FROM listed)
SELECT
  class, coalesce(slope, avg(slope) OVER (), 1) AS slope, coalesce(shift, avg(shift) OVER (), 0) AS shift,
  multi_label.threshold(calibration.threshold, rarity_power, documents, max(documents) OVER ()) AS threshold
FROM model.leaves
CROSS JOIN input.calibration AS calibration
LEFT JOIN fitted ON key = CAST(label AS VARCHAR) COLLATE "C"
