-- tokenize/fast/pieces.sql where extracting matches takes half the time of blanking and splitting.
-- Takes: text
SELECT
  $text AS text,
  CASE
    WHEN strlen(text) = length(text) THEN regexp_extract_all(lower(text), '\w{2,}')
    WHEN NOT tokenize.fast.needs_care(text) THEN regexp_extract_all(lower(text), '[\pL\pN_]{2,}')
    ELSE tokenize.tokens(text)
  END AS pieces
