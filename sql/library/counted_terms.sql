-- The terms of a text that training counts: each only once, if repeats are worth nothing.
-- Takes: text
SELECT tokenize.terms($text) AS terms, CASE WHEN option.binary THEN engine.distinct(terms) ELSE terms END AS counted
