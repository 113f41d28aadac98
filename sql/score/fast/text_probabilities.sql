-- score/text_probabilities.sql by the dense join, without `place`.
-- Takes: documents
WITH listed AS (
  SELECT doc, [each.class(this.column)] AS log_scores, score.row.sharpness(calibration, known_terms, log_scores) AS sharpness
  FROM score.fast.text_scores(input.documents), model.calibration
)
SELECT
  doc,
  generate_subscripts(log_scores, 1) AS class,
  unnest(log_scores) AS log_score,
  unnest(score.row.probabilities(log_scores, sharpness)) AS probability
FROM listed
