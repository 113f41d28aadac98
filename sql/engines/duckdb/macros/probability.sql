-- The probability that one text has a label, which must be one of the model's.
-- Takes: lookup, text, label
SELECT
  $lookup AS lookup,
  CAST($text AS VARCHAR) AS text,
  count.convert($label, lookup.labels[1]) AS wanted,
  engine.row.terms(lookup, tokenize.limited(text)) AS terms,
  engine.row.log_scores(lookup, terms) AS log_scores,
  score.row.sharpness(lookup.calibration, terms.known, log_scores) AS sharpness,
  CASE
    WHEN option.multi_label THEN multi_label.probabilities(multi_label.row_odds(lookup, log_scores, terms.known))
    ELSE score.row.probabilities(log_scores, sharpness)
  END AS probabilities,
  list_sum(list_filter(probabilities, lambda probability, class: lookup.labels[class] = wanted)) AS found,
  CASE
    WHEN text IS NULL OR $label IS NULL THEN NULL
    WHEN found IS NULL THEN error('The model has no label "' || CAST($label AS VARCHAR) || '".')
    ELSE found
  END AS probability
