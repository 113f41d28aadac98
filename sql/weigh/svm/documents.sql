-- One row per document that counts, with its class and a number that is quicker to join on.
-- Takes: documents
SELECT CAST(row_number() OVER (ORDER BY doc) AS INTEGER) AS number, doc, class, documents.weight
FROM input.documents
JOIN model.leaves ON leaves.path = documents.label
WHERE documents.weight > 0
