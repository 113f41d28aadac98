-- tokenize/tokens.sql, from the pieces of a text where the tokenizer allows. A single character is
-- a token only in the scripts without spaces, whose characters take three bytes or more.
-- Takes: text
SELECT
  CASE
    -- Compiling the Unicode classes would take longer than all the rest of classifying one text.
    WHEN option.is_ascii THEN regexp_extract_all(lower($text), '\w\w+')
    WHEN option.symbols THEN CASE
      WHEN strlen($text) = length($text) THEN regexp_extract_all(lower($text), '\w+|[!-~]')
      ELSE tokenize.tokens($text)
    END
    WHEN option.splits
      THEN list_filter(tokenize.fast.pieces($text), lambda piece: strlen(piece) > 2 OR length(piece) = 2)
    ELSE tokenize.tokens($text)
  END AS tokens
