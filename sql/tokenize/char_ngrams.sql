-- The n-grams of the characters of a token that has a space on either side, or all of it where it
-- is too short for any. Tokens are in lower case, so the prefix "C:" keeps these apart from them.
SELECT
  ' ' || $token || ' ' AS padded,
  -- A list, because substring() walks from the start and would be quadratic in a long token.
  CASE WHEN length(padded) < $shortest THEN [padded] ELSE input.ngrams_of(string_split(padded, '')) END
    AS ngrams,
  list_transform(ngrams, lambda ngram: 'C:' || ngram) AS terms
