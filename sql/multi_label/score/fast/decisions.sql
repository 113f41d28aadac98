-- multi_label/score/decisions.sql from a column per label.
-- Takes: scores, top_k
WITH sharpened AS (
  SELECT *, multi_label.sharpness(length_power, known_terms) AS sharpness FROM input.scores, model.arrays
)
SELECT
  doc, actual, known_terms,
  [each.class(multi_label.log_odds(this.column, sharpness, slopes[this.class], shifts[this.class]))] AS log_odds
FROM sharpened
