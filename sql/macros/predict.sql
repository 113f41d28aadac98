-- The label of one text.
SELECT
  $lookup AS lookup,
  CAST($text AS VARCHAR) AS text,
  input.scored(lookup, text) AS scored,
  CASE WHEN text IS NOT NULL THEN lookup.labels[input.winner(scored.log_scores)] END AS label
