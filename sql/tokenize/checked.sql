-- What users call as `tokenize`: the terms of a text that is not NULL and not too long.
-- Takes: text
SELECT
  tokenize.limited($text) AS text,
  CASE WHEN $text IS NOT NULL THEN tokenize.terms(text) END AS terms
