-- The labels of one text, the likeliest first.
-- Takes: lookup, text
SELECT
  $lookup AS lookup,
  tokenize.limited(CAST($text AS VARCHAR)) AS text,
  engine.row.terms(lookup, text) AS terms,
  multi_label.row_odds(lookup, engine.row.log_scores(lookup, terms), terms.known) AS log_odds,
  CASE WHEN text IS NOT NULL THEN list_select(lookup.labels, multi_label.assigned(log_odds, terms.known, lookup.class_thresholds)) END
    AS labels
