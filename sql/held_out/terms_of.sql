-- The (doc, term, count) rows of some of the documents.
SELECT * FROM input.doc_terms SEMI JOIN input.documents USING (doc)
