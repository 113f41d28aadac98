-- The tokens of tokenize/words.sql as one string, with spaces between them.
-- Unless $is_exact, they are in any order, and among strings that are no tokens.
-- Takes: text, is_exact
SELECT
  string_split(tokenize.blank(tokenize.fast.fence_by_word($text)), 'X') AS parts,
  tokenize.fast.joined(list_transform(parts, lambda part, i:
    CASE
      WHEN i % 2 = 1 THEN tokenize.fast.tidy(part, $is_exact)
      WHEN regexp_matches(part, '^[\d🇦-🇿]') THEN part
      WHEN $is_exact THEN tokenize.fast.joined(tokenize.ngrams(string_split(part, ''), true, option.pair_size, ''), ' ')
      -- "abc" gives "Xa a ab b bc c cX".
      ELSE 'X' || tokenize.fast.joined(list_transform(string_split(part, ''), lambda c: concat(c, ' ', c, ' ', c)), '') || 'X'
    END
  ), ' ') AS spaced
