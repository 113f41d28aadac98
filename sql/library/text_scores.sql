-- library/scores.sql for documents with a text.
-- Takes: documents
SELECT * FROM library.scores(input.documents, library.doc_terms(input.documents))
