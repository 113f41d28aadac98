-- One row per document: its actual classes, and those that a calibration's thresholds would give it.
-- Takes: scores, calibration
SELECT
  doc, any_value(actual) AS actual,
  coalesce(list(class) FILTER (WHERE score.passes(multi_label.probability(log_odds), known_terms, threshold)), []) AS predicted
FROM score.class_odds(input.scores, input.calibration)
JOIN multi_label.curves(input.calibration) USING (class)
GROUP BY doc
