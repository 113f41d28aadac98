-- A text with spaces between its words: if $is_exact, without those that are too short to be tokens.
-- Takes: text, is_exact
SELECT
  CASE
    WHEN option.symbols THEN $text
    WHEN $is_exact THEN coalesce(tokenize.fast.joined(tokenize.split($text, true), ' '), '')
    ELSE $text
  END AS tidy
