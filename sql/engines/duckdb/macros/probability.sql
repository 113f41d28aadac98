-- The probability that one text has a label, which must be one of the model's.
SELECT
  $lookup AS lookup,
  CAST($text AS VARCHAR) AS text,
  input.converted($label, lookup.labels[1]) AS wanted,
  input.text_values(lookup, text) AS text_values,
  input.text_scores(lookup, text_values) AS log_scores,
  list_max(log_scores) AS best,
  input.sharpness(lookup.temperature, lookup.length_power, text_values.known_terms) AS sharpness,
  list_transform(log_scores, lambda score: input.share(score, best, sharpness)) AS shares,
  list_sum(list_filter(shares, lambda share, class: lookup.labels[class] = wanted)) AS share,
  CASE
    WHEN text IS NULL OR $label IS NULL THEN NULL
    WHEN share IS NULL THEN error('The model has no label "' || CAST($label AS VARCHAR) || '".')
    ELSE share / list_sum(shares)
  END AS probability
