-- The label of one text.
-- Takes: lookup, text
SELECT
  tokenize.limited(CAST($text AS VARCHAR)) AS text,
  engine.row.log_scores($lookup, engine.row.terms($lookup, text)) AS log_scores,
  CASE WHEN text IS NOT NULL THEN ($lookup).labels[score.row.winner(log_scores)] END AS label
