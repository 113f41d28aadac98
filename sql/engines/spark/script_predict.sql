-- One row per row of a source, with its prediction.
-- Takes: label_of, decision, text, source
SELECT
  * EXCLUDE (sqlnb),
  score.script_label(
    input.label_of(CASE WHEN option.is_thresholded THEN score.row.winner(sqlnb.log_scores) ELSE sqlnb.class END),
    sqlnb.probability, sqlnb.known_terms
  ) AS predicted_label,
  sqlnb.probability,
  sqlnb.margin,
  sqlnb.known_terms
FROM (SELECT *, input.decision($text) AS sqlnb FROM input.source)
