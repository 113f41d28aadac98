-- The rows of a table that are not of the given documents.
-- Takes: kept, documents
SELECT * FROM input.kept WHERE NOT EXISTS (SELECT 1 FROM input.documents WHERE documents.doc = kept.doc)
