-- One row per row of a source, with its prediction.
-- Takes: source, prediction, scores, text
SELECT
  source.*,
  score.script_label(
    CASE
      -- The caller's thresholds take the place of the model's, so a label that those held back is found again.
      WHEN option.is_thresholded THEN coalesce(
        sqlnb.predicted_label, (SELECT class_label FROM input.scores($text) WHERE log_score IS NOT NULL LIMIT 1)
      )
      ELSE sqlnb.predicted_label
    END,
    sqlnb.probability, sqlnb.known_terms
  ) AS predicted_label,
  sqlnb.probability,
  sqlnb.margin,
  sqlnb.known_terms
FROM input.source
CROSS JOIN input.prediction($text) AS sqlnb
