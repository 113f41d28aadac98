-- tokenize/fast/terms.sql, or NULL where the tokenizer lacks the way that this text needs.
-- Takes: text
SELECT
  tokenize.fast.tokens($text) AS tokens,
  CASE WHEN tokens IS NOT NULL THEN tokenize.terms_of(tokens) END AS terms
