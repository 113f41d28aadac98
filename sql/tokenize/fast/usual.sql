-- spaced.sql for a text beyond ASCII, which may also have any of $emoji, and the selector U+FE0F.
-- Takes: text, emoji, is_exact
SELECT
  replace($text, chr(65039), '') AS visible,
  -- A × is never in such a text. Beside an emoji, it makes that long enough to be kept.
  regexp_replace(visible, '[' || $emoji || ']', CASE WHEN $is_exact THEN ' ×\0 ' ELSE ' \0 ' END, 'g') AS apart,
  tokenize.fast.tidy(replace(CASE
    WHEN option.symbols THEN tokenize.fast.spaced(visible, '')
    WHEN option.version_2 THEN tokenize.fast.spaced(apart, $emoji)
    ELSE tokenize.fast.spaced($text, '')
  END, 'ς', 'σ'), $is_exact) AS spaced,
  CASE WHEN option.symbols THEN spaced WHEN $is_exact THEN replace(spaced, '×', '') ELSE spaced END AS usual
