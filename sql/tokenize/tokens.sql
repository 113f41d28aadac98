-- The tokens of a text: the matches of a regular expression in its lower case, or else its words.
-- Takes: text
SELECT
  CASE
    WHEN option.token_pattern THEN
      list_filter(regexp_extract_all(tokenize.lower($text), option.token_pattern), lambda token: token <> '')
    ELSE tokenize.words($text, true)
  END AS tokens
