-- One row: the tokens of a text, and the terms that come from them.
WITH text AS (SELECT $tokens AS tokens, $gaps AS gaps)
SELECT
  tokens,
  gaps,
  input.word_terms(tokens) AS word_terms,
  list_transform(tokens, lambda token: len(input.words([token])) > 0) AS are_kept,
  list_transform(tokens, lambda token:
    CASE WHEN $char_ngrams THEN input.characters([token]) ELSE [] END
  ) AS character_terms
FROM text
