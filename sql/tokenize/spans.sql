-- One row: the tokens of a text, and the terms that come from them, for shading the text.
-- `letters` is what folding makes of each character, and `words` has none for a stop word.
-- `gaps` is what a pattern passes over before each of its tokens. No capital is left in a text in
-- lower case, so X and Y can fence the matches off. An empty match is no token.
-- Takes: text, unpaired, word_terms, words, characters
WITH text AS (
  SELECT
    tokenize.tokens($text) AS tokens,
    input.unpaired($text) AS unpaired,
    list_transform(string_split($text, ''), lambda letter:
      CASE WHEN option.token_pattern THEN letter ELSE tokenize.fold(letter) END
    ) AS letters,
    CASE WHEN option.pattern THEN regexp_split_to_array(
      replace(regexp_replace(tokenize.lower($text), option.pattern, 'X\0Y', 'g'), 'XY', ''), 'X[^Y]*Y'
    ) END AS gaps
)
SELECT
  *,
  input.word_terms(tokens) AS word_terms,
  list_transform(tokens, lambda token: input.words([token])) AS words,
  list_transform(tokens, lambda token:
    CASE WHEN option.char_ngrams THEN input.characters([token]) ELSE [] END
  ) AS character_terms
FROM text
