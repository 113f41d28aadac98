-- tokenize/fast/candidates.sql for the workers of a parallel plan. They cannot run a subquery on each
-- row, which the whole tokenizer needs, but they can call the model's function that holds it.
-- Takes: text, tokenize
SELECT
  CASE
    WHEN option.symbols THEN input.tokenize($text)
    WHEN option.looks_up_pieces THEN CASE
      WHEN strlen($text) = length($text) THEN string_split(engine.spaced($text), ' ') ELSE input.tokenize($text)
    END
    ELSE input.tokenize($text)
  END AS candidates
