-- One row: the tokens of a text, and the terms that come from them, for shading the text.
-- `gaps` is what a pattern passes over before each of its tokens. No capital is left in a text in
-- lower case, so X and Y can fence the matches off. An empty match is no token.
-- Takes: text, word_terms, words, characters
WITH text AS (
  SELECT
    tokenize.tokens($text) AS tokens,
    CASE WHEN option.pattern THEN regexp_split_to_array(
      replace(regexp_replace(tokenize.lower($text), option.pattern, 'X\0Y', 'g'), 'XY', ''), 'X[^Y]*Y'
    ) END AS gaps
)
SELECT
  *,
  input.word_terms(tokens) AS word_terms,
  list_transform(tokens, lambda token: len(input.words([token])) > 0) AS are_kept,
  list_transform(tokens, lambda token:
    CASE WHEN option.char_ngrams THEN input.characters([token]) ELSE [] END
  ) AS character_terms
FROM text
