-- The rows, of a table made with the widest features, that narrower features would have given.
-- Takes: widest, has_characters, has_phrases, tokens
SELECT *
FROM input.widest
WHERE term IS NULL OR CASE
  WHEN starts_with(term, 'C:') THEN $has_characters
  ELSE $has_phrases OR NOT contains(term, ' ')
    -- A pattern can make tokens that hold a space.
    OR CASE WHEN $tokens THEN term IN (SELECT term FROM input.tokens) ELSE false END
END
