-- One row per row of a source, with its prediction.
-- Takes: source, prediction, text
SELECT
  source.*,
  score.script_label(sqlnb.predicted_label, sqlnb.probability, sqlnb.known_terms) AS predicted_label,
  sqlnb.probability,
  sqlnb.margin,
  sqlnb.known_terms
FROM input.source
CROSS JOIN input.prediction($text) AS sqlnb
