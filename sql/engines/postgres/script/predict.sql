-- One row per row of a source, with its prediction.
SELECT
  source.*,
  input.decided(sqlnb.predicted_label, sqlnb.probability) AS predicted_label,
  sqlnb.probability,
  sqlnb.margin,
  sqlnb.known_terms
FROM input.source
CROSS JOIN input.prediction($text) AS sqlnb
