-- The n-grams of the characters of a token that has a space on either side, or all of it where it
-- is too short for any. Tokens are in lower case, so the prefix "C:" keeps these apart from them.
-- Takes: token
SELECT
  ' ' || $token || ' ' AS padded,
  -- A list, because substring() walks from the start and would be quadratic in a long token.
  string_split(padded, '') AS characters,
  CASE
    WHEN length(padded) < option.fewest_characters THEN [padded]
    WHEN option.character_runs
      THEN tokenize.ngrams(characters, option.has_single_characters, option.character_runs, '')
    ELSE characters
  END AS ngrams,
  list_transform(ngrams, lambda ngram: 'C:' || ngram) AS terms
