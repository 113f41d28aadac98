-- One row per document and term: what the term adds to the log score of the `winner`, against the rest.
-- Takes: documents, rivals
WITH pairs AS (
  SELECT doc, term, count, winner AS node, value
  FROM count.term_values(count.doc_terms(input.documents), model.vocabulary)
  JOIN input.rivals USING (doc)
  WHERE CASE WHEN option.smooth THEN true ELSE is_known END
)
SELECT doc, term, count, value * weight AS contribution FROM weigh.weights(pairs)
