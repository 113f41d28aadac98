-- probabilities.sql for documents with a text.
-- Takes: documents
SELECT * FROM score.probabilities(score.model_odds(input.documents, count.doc_terms(input.documents)))
