-- The terms of a text, perhaps among strings that a vocabulary learned from text cannot hold.
-- Takes: text
SELECT
  CASE WHEN option.looks_up_pieces THEN tokenize.fast.pieces($text, false) ELSE tokenize.terms($text) END AS candidates
