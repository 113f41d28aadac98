-- The tokens of a text in any script: words of two or more letters, digits or underscores, with
-- their combining marks, and emoji. A run in a script without spaces, or in Korean, gives its
-- characters and their pairs. Under "symbols" any other visible character is a token too.
-- Unless $is_exact, strings that are too short to be tokens stay among them.
-- Takes: text, is_exact
SELECT
  -- The letters and marks of Thai, Lao, Burmese, Khmer, kana and Han.
  'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}'
    AS unspaced,
  '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' AS emoji,
  -- No capital is left, so an X can fence off a run, a flag, a keycap or one character.
  regexp_replace(
    ' ' || tokenize.fold($text),
    '[' || unspaced
      || CASE WHEN option.version_2 THEN 'ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\d\x{20E3}|[' || emoji || ']' ELSE ']+' END
      || CASE WHEN option.symbols THEN '|[^_\PP]|\pS' ELSE '' END,
    'X\0X ', 'g'
  ) AS fenced,
  -- Blanking the rest and splitting takes half the time of extracting matches. It must stay out of
  -- the lambda, where DuckDB would compile these classes again for each batch of rows.
  regexp_replace(
    fenced,
    '[^\pL\pN\pM_ ' || unspaced || CASE WHEN option.version_2 THEN emoji ELSE '' END
      || CASE WHEN option.symbols THEN '\pP\pS' ELSE '' END || ']+\pM*| \pM+',
    ' ', 'g'
  ) AS spaced,
  flatten(list_transform(string_split(spaced, 'X'), lambda part, i:
    CASE
      WHEN i % 2 = 1 THEN tokenize.split(part, $is_exact)
      WHEN regexp_matches(part, '^[\d🇦-🇿]') THEN [part]
      ELSE tokenize.ngrams(string_split(part, ''), true, option.pair_size, '')
    END
  )) AS tokens
