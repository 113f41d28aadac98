-- One row per row of report/matrix.sql: its class, which is 0 if the model has none, and its half.
-- Takes: documents
SELECT coalesce(class, 0) AS class, documents.weight, text_hash % 2 AS half
FROM input.documents
LEFT JOIN model.leaves ON leaves.path = documents.label
ORDER BY doc
