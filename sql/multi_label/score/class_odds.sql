-- One row per document and label, with the log odds that the document has it.
-- Takes: scores, calibration
SELECT
  scores.*,
  multi_label.log_odds(log_score, multi_label.sharpness(length_power, known_terms), slope, shift) AS log_odds
FROM input.scores
JOIN multi_label.curves(input.calibration) USING (class)
CROSS JOIN (SELECT length_power FROM input.calibration) AS calibration
