-- The terms of a text.
-- Takes: text
SELECT tokenize.terms_of(tokenize.tokens($text)) AS terms
