-- The rows of a kept table that are not of the given documents.
SELECT * FROM input.kept ANTI JOIN input.documents USING (doc)
