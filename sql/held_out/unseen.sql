-- The documents, but for those that a model has evidently seen: their class holds each of their
-- terms, and no document besides could have brought one of them.
WITH seen AS (
  SELECT doc
  FROM input.doc_terms
  JOIN input.documents USING (doc)
  LEFT JOIN model.observed_terms USING (term, label)
  GROUP BY doc
  HAVING count(observed_terms.term) = count(*)
    AND bool_or(term IN (
      SELECT term
      FROM model.observed_terms
      GROUP BY term
      HAVING coalesce(sum(documents), sum(occurrences)) = 1
    ))
)
SELECT * FROM input.documents ANTI JOIN seen USING (doc)
