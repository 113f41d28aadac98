-- spaced.sql and tidy.sql for a text that also has some of $emoji, perhaps with the selector U+FE0F.
-- Takes: text, emoji, is_exact
SELECT
  replace($text, chr(65039), '') AS visible,
  -- A × is never in such a text. Beside an emoji, it makes that long enough to be kept.
  regexp_replace(visible, '[' || $emoji || ']', CASE WHEN $is_exact THEN ' ×\0 ' ELSE ' \0 ' END, 'g') AS apart,
  replace(CASE
    WHEN option.symbols THEN tokenize.fast.spaced(visible, '')
    WHEN $is_exact THEN replace(tokenize.fast.tidy(tokenize.fast.spaced(apart, $emoji), true), '×', '')
    ELSE tokenize.fast.spaced(apart, $emoji)
  END, 'ς', 'σ') AS spaced
