-- Up to $size of the documents whose class the model has, drawn at random, in the shape that
-- count/counts.sql takes. Their weights are not known, and 0 lies within any.
-- Takes: documents, size
SELECT doc, text, path AS label, CAST(CASE WHEN option.weighted THEN 0 ELSE 1 END AS DOUBLE) AS weight
FROM input.documents
JOIN model.leaves ON leaves.class = actual
ORDER BY md5_number_lower(CAST(doc AS VARCHAR))
LIMIT $size
