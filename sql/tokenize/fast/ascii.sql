-- The tokens of a text in ASCII, from one small regular expression.
-- Takes: text
SELECT regexp_extract_all(lower($text), CASE WHEN option.symbols THEN '\w+|[!-~]' ELSE '\w\w+' END) AS tokens
