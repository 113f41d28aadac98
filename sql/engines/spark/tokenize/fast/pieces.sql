-- tokenize/fast/pieces.sql where extracting matches takes half the time of blanking and splitting.
-- Takes: text, is_exact
SELECT
  $text AS text,
  CASE WHEN strlen(text) = length(text) THEN tokenize.fast.ascii(text) ELSE tokenize.tokens(text) END AS pieces
