-- fast/sums.sql for documents with a text.
-- Takes: documents
SELECT * FROM score.fast.sums(count.fast.terms_to_score(input.documents), option.values_are_one)
