-- count/counts.sql by label, for documents that have a list of them.
-- Takes: documents, doc_terms
SELECT * FROM multi_label.by_label(count.counts(input.documents, input.doc_terms))
