-- tokenize/fast/pieces.sql where extracting matches takes half the time of blanking and splitting.
-- Takes: text, is_exact
SELECT
  $text AS text,
  CASE
    WHEN strlen(text) = length(text) THEN tokenize.fast.ascii(text)
    WHEN option.token_pattern THEN tokenize.tokens(text)
    ELSE tokenize.words(text, $is_exact)
  END AS pieces
