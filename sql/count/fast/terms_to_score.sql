-- count/doc_terms.sql for a join that adds values up. Under plain counts, each occurrence keeps a
-- row of its own, and strings that are no terms may stay, because the join drops them.
-- Takes: documents
WITH candidates AS (
  SELECT
    doc,
    unnest(CASE
      WHEN option.binary THEN engine.distinct(tokenize.fast.candidates(text))
      ELSE tokenize.fast.candidates(text)
    END) COLLATE "C" AS term,
    1 AS count
  FROM input.documents
)
SELECT * FROM either(CASE
  WHEN option.tfidf THEN count.doc_terms(input.documents)
  WHEN option.terms_are_costly
    THEN CASE WHEN option.binary THEN count.doc_terms(input.documents) ELSE count.occurrences(input.documents) END
  ELSE candidates
END)
