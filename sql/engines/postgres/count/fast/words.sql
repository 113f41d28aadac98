-- count/fast/words.sql with case and punctuation gone already, where that is simple. The workers of
-- a parallel plan do this, and leave half as many strings for one process to tokenize.
-- Takes: text
SELECT
  replace($text, chr(10), ' ') AS line,
  string_split(CASE
    WHEN option.symbols THEN line
    WHEN option.splits THEN CASE WHEN strlen($text) = length($text) THEN engine.spaced($text) ELSE line END
    ELSE line
  END, ' ') AS words
