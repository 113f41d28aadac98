-- score/decisions.sql for documents with a text, under a model's table.
-- Takes: documents, top_k
SELECT *
FROM score.decisions(
  library.class_odds(library.scores(input.documents, library.doc_terms(input.documents)), model.settings), $top_k
)
