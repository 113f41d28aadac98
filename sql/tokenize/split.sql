-- What lies between the spaces of a text: if $is_exact, only what is long enough to be a token.
-- Takes: text, is_exact
SELECT
  string_split($text, ' ') AS pieces,
  CASE
    WHEN $is_exact
      THEN list_filter(pieces, lambda piece: length(piece) > CASE WHEN option.symbols THEN 0 ELSE 1 END)
    ELSE pieces
  END AS kept
