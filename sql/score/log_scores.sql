-- One row per document and class, with its log score.
-- Takes: documents, doc_terms
SELECT * FROM score.class_scores(score.node_scores(input.documents, input.doc_terms))
