-- tokenize/terms.sql from the quicker tokens.
-- Takes: text
SELECT tokenize.terms_of(tokenize.fast.tokens($text)) AS terms
