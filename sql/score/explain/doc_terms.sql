-- count/doc_terms.sql for scoring and explaining alike. Strings that are no terms may stay.
-- Takes: documents
WITH grouped AS (SELECT doc, term, count(*) AS count FROM count.fast.terms_to_score(input.documents) GROUP BY doc, term)
SELECT * FROM either(CASE
  WHEN option.tfidf THEN count.doc_terms(input.documents)
  WHEN option.terms_are_costly THEN count.doc_terms(input.documents)
  ELSE grouped
END)
