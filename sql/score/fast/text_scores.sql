-- fast/log_scores.sql for documents with a text.
-- Takes: documents
SELECT * FROM score.fast.log_scores(input.documents, count.fast.terms_to_score(input.documents), option.values_are_one)
