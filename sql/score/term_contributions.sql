-- One row per document and term: what the term adds to the lead of one class over another.
--   contribution = value * (weight for the winner - weight for the loser)
-- In a hierarchy these are the weights of the two nodes where the ways to them part.
-- Takes: doc_terms, rivals
WITH pairs AS (
  SELECT doc, term, count, if(sign = 1, winner, loser) AS node, sign * value AS signed_value
  FROM count.term_values(input.doc_terms, model.vocabulary)
  JOIN score.forks(input.rivals) USING (doc)
  CROSS JOIN (VALUES (1), (-1)) AS signs(sign)
  WHERE CASE WHEN option.smooth THEN true ELSE is_known END
)
SELECT doc, term, count, sum(signed_value * weight) AS contribution
FROM weigh.weights(pairs)
GROUP BY doc, term, count
