-- One row per row of a source, with its prediction.
SELECT
  * EXCLUDE (sqlnb),
  input.decided(input.label_of(sqlnb.class), sqlnb.probability) AS predicted_label,
  sqlnb.probability,
  sqlnb.margin,
  sqlnb.known_terms
FROM (SELECT *, input.decision($text) AS sqlnb FROM input.source)
