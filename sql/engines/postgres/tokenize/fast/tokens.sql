-- tokenize/fast/tokens.sql with a short way for one plain word, as most that count/fast/words.sql gives are.
-- Takes: text
SELECT
  CASE
    WHEN option.is_ascii THEN tokenize.fast.ascii($text)
    WHEN option.splits THEN CASE
      WHEN strlen($text) BETWEEN 2 AND 40 AND NOT regexp_matches($text, '[^a-z0-9_]') THEN [$text]
      ELSE tokenize.fast.pieces($text, true)
    END
    ELSE tokenize.tokens($text)
  END AS tokens
