-- The label of one text.
-- Takes: lookup, text
SELECT
  tokenize.limited(CAST($text AS VARCHAR)) AS text,
  engine.row.terms($lookup, text) AS terms,
  engine.row.log_scores($lookup, terms) AS log_scores,
  CASE
    WHEN option.has_thresholds THEN score.row.passing_winner(log_scores, terms.known, ($lookup).calibration, ($lookup).class_thresholds)
    ELSE score.row.winner(log_scores)
  END AS class,
  CASE WHEN text IS NOT NULL THEN ($lookup).labels[class] END AS label
