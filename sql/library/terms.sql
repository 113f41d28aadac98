-- tokenize/terms.sql for options that only the running statement knows. Each tokenizer is written
-- out, because a regular expression must be a constant to be quick, and to be translated.
-- Takes: text
SELECT
  coalesce(
    CASE WHEN option.pattern THEN tokenize.tokens($text) ELSE NULL END,
    each.tokenizer(CASE WHEN option.tokenizer = this.name THEN tokenize.fast.tokens($text) END)
  ) AS tokens,
  CASE
    WHEN option.late_stop_list THEN list_filter(tokens, lambda token: NOT list_contains(option.late_stop_list, token COLLATE "C"))
    ELSE tokens
  END AS kept,
  tokenize.terms_of(kept) AS terms
