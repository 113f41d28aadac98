-- fast/log_scores.sql for documents with a text.
-- Takes: documents
SELECT * FROM score.fast.log_scores(input.documents, score.fast.text_sums(input.documents))
