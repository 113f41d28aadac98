-- A folded text. No capital is left in it, so an X can stand on either side of what is no ordinary
-- word: a run in a script without spaces, a flag, a keycap or one character.
-- Takes: text
SELECT regexp_replace(
  tokenize.fold($text),
  '[' || tokenize.unspaced()
    || CASE WHEN option.version_2 THEN 'ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\d\x{20E3}|[' || tokenize.emoji() || ']' ELSE ']+' END
    || CASE WHEN option.symbols THEN '|[^_\PP]|\pS' ELSE '' END,
  'X\0X ', 'g'
) AS fenced
