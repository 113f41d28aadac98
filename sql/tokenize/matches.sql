-- The tokens of a text: the matches of a regular expression in its lower case.
SELECT
  list_filter(regexp_extract_all(input.lowered($text), $pattern), lambda token: token <> '') AS tokens
