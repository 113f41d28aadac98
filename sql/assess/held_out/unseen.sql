-- The documents, but for those that a model has evidently seen: their class holds each of their
-- terms, and no document besides could have brought one of them.
-- Takes: doc_terms, documents
WITH seen AS (
  SELECT doc
  FROM input.doc_terms
  JOIN (SELECT doc, CASE WHEN option.multi_label THEN label[1:1] ELSE label END AS label FROM input.documents) USING (doc)
  LEFT JOIN model.observed_terms USING (term, label)
  LEFT JOIN (
    SELECT term, coalesce(sum(documents), sum(occurrences)) AS bringers
    FROM model.observed_terms
    WHERE CASE WHEN option.multi_label THEN len(label) = 0 ELSE true END
    GROUP BY term
  ) AS terms USING (term)
  GROUP BY doc
  HAVING count(observed_terms.term) = count(*) AND min(bringers) = 1
)
SELECT * FROM input.documents WHERE NOT EXISTS (SELECT 1 FROM seen WHERE seen.doc = documents.doc)
