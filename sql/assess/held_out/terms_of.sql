-- The (doc, term, count) rows of some of the documents.
SELECT * FROM input.doc_terms WHERE doc IN (SELECT doc FROM input.documents)
