-- One row per row of a source, with its prediction.
-- Takes: label_of, decision, text, source
SELECT
  * EXCLUDE (sqlnb),
  score.script_label(
    -- The caller's thresholds take the place of the model's, so a class that those held back is found again.
    -- A function's argument can hold no lambda.
    input.label_of(CASE
      WHEN option.is_thresholded THEN coalesce(sqlnb.class, list_position(sqlnb.log_scores, list_max(sqlnb.log_scores)))
      ELSE sqlnb.class
    END),
    sqlnb.probability, sqlnb.known_terms
  ) AS predicted_label,
  sqlnb.probability,
  sqlnb.margin,
  sqlnb.known_terms
FROM (SELECT *, input.decision($text) AS sqlnb FROM input.source)
