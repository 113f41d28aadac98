-- The plain tokenize/tokens.sql, which has fewer subqueries. BigQuery limits their number.
-- Takes: text
SELECT tokenize.tokens($text) AS tokens
