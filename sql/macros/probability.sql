-- The probability that one text has a label, which must be one of the model's.
SELECT
  $lookup AS lookup,
  CAST($text AS VARCHAR) AS text,
  try(cast_to_type($label, lookup.labels[1])) AS wanted,
  input.scored(lookup, text) AS scored,
  list_max(scored.log_scores) AS best,
  input.temperature(lookup.temperature, lookup.length_power, scored.known_terms) AS heat,
  input.shares(scored.log_scores, best, heat) AS shares,
  list_sum(list_filter(shares, lambda share, class: lookup.labels[class] = wanted)) AS share,
  CASE
    WHEN text IS NULL OR $label IS NULL THEN NULL
    WHEN share IS NULL THEN error('The model has no label "' || CAST($label AS VARCHAR) || '".')
    ELSE share / list_sum(shares)
  END AS probability
