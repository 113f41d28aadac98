-- The tokens of a text in any script: words of two or more letters, digits or underscores, with
-- their combining marks, and emoji. A run in a script without spaces, or in Korean, gives its
-- characters and their pairs. Under "symbols" any other visible character is a token too.
-- Unless $is_exact, strings that are too short to be tokens stay among them.
-- Takes: text, is_exact
SELECT flatten(list_transform(string_split(tokenize.blank(tokenize.fence($text)), 'X'), lambda part, i:
  CASE
    WHEN i % 2 = 1 THEN tokenize.split(part, $is_exact)
    WHEN regexp_matches(part, '^[\d🇦-🇿]') THEN [part]
    ELSE tokenize.ngrams(string_split(part, ''), true, option.pair_size, '')
  END
)) AS tokens
