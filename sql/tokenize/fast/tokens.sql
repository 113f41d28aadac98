-- tokenize/tokens.sql, from the pieces of a text where the tokenizer allows.
-- Takes: text
SELECT
  CASE
    -- Compiling the Unicode classes would take longer than all the rest of classifying one text.
    WHEN option.is_ascii THEN tokenize.fast.ascii($text)
    WHEN option.splits THEN tokenize.fast.pieces($text, true)
    ELSE tokenize.tokens($text)
  END AS tokens
