-- What a pattern passes over before each of its tokens. No capital is left in a text in lower
-- case, so X and Y can fence the matches off. An empty match is no token.
SELECT
  regexp_replace(input.lowered($text), $pattern, 'X\0Y', 'g') AS fenced,
  regexp_split_to_array(replace(fenced, 'XY', ''), 'X[^Y]*Y') AS gaps
