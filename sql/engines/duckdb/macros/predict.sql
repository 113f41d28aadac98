-- The label of one text.
SELECT
  $lookup AS lookup,
  CAST($text AS VARCHAR) AS text,
  input.text_scores(lookup, input.text_values(lookup, text)) AS log_scores,
  CASE WHEN text IS NOT NULL THEN lookup.labels[input.winner(log_scores)] END AS label
