-- Removes the terms of the given documents.
-- Takes: documents
DELETE FROM model.kept_terms WHERE doc IN (SELECT doc FROM input.documents)
