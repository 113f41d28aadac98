-- count/fast/terms_to_score.sql for the workers of a parallel plan. They cannot run a subquery on each
-- row, which the whole tokenizer needs, but they can call the model's function for text_terms.sql.
-- Takes: documents, text_terms
SELECT
  doc,
  unnest(CASE
    WHEN option.symbols THEN input.text_terms(text)
    WHEN option.binary THEN input.text_terms(text)
    WHEN option.looks_up_pieces THEN CASE
      WHEN strlen(text) = length(text) THEN string_split(engine.spaced(text), ' ') ELSE input.text_terms(text)
    END
    ELSE input.text_terms(text)
  END) AS term,
  1 AS count
FROM input.documents
