-- The tokens of a text under "words", "symbols" or "sklearn", by the shortest way that it allows.
-- Unless $is_exact, strings that are too short to be tokens stay among them.
-- Takes: text, is_exact
SELECT
  $text AS text,
  '(?:^|[^\x{900}-\x{950}])[\x{900}-\x{903}\x{93A}-\x{94F}]' AS loose_mark,
  -- Those that stand alone, unlike flags and skin tones.
  '☀-➿🀄-🇥🈀-🏺🐀-\x{1FAFF}' AS emoji,
  -- Each way gives a string. A CASE of lists would copy every token once more.
  CASE
    WHEN strlen(text) = length(text) THEN tokenize.fast.spaced(text, '')
    WHEN option.token_pattern
      THEN tokenize.fast.tidy(regexp_replace(tokenize.lower(text), '[^\pL\pN_ ][^\pL\pN_]*', ' ', 'g'), $is_exact)
    WHEN NOT regexp_matches(text, tokenize.fast.unusual('') || '|' || loose_mark)
      THEN tokenize.fast.tidy(replace(tokenize.fast.spaced(text, ''), 'ς', 'σ'), $is_exact)
    WHEN option.has_emoji_way THEN CASE
      WHEN regexp_matches(text, tokenize.fast.unusual(emoji || '\x{FE0F}') || '|' || loose_mark) THEN tokenize.fast.words(text, $is_exact)
      ELSE tokenize.fast.with_emoji(text, emoji, $is_exact)
    END
    ELSE tokenize.fast.words(text, $is_exact)
  END AS spaced,
  CASE
    -- A single character beyond ASCII is a token if it has come this far.
    WHEN $is_exact
      THEN list_filter(string_split(spaced, ' '), lambda piece: strlen(piece) > CASE WHEN option.symbols THEN 0 ELSE 1 END)
    ELSE string_split(spaced, ' ')
  END AS pieces
