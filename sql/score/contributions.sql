-- term_contributions.sql for documents with a text.
-- Takes: documents, rivals
SELECT * FROM score.term_contributions(count.doc_terms(input.documents), input.rivals)
