-- The plain tokenize/tokens.sql, which takes this engine less time to plan.
-- Takes: text
SELECT tokenize.tokens($text) AS tokens
