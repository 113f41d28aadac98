-- assess/evaluate/sample.sql, where a document keeps those of its labels that the model has.
-- Takes: documents, size
SELECT
  doc, text, list_select(labels, list_filter(actual, lambda class: class <= len(labels))) AS label,
  CAST(CASE WHEN option.weighted THEN 0 ELSE 1 END AS DOUBLE) AS weight
FROM input.documents, model.arrays
ORDER BY md5_number_lower(CAST(doc AS VARCHAR))
LIMIT $size
