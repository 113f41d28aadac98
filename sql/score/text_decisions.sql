-- decisions.sql for documents with a text: by the dense join if the model is small enough for it.
-- Takes: documents, top_k
SELECT * FROM either(CASE
  WHEN option.dense THEN score.fast.decisions(score.fast.text_scores(input.documents), $top_k)
  ELSE score.decisions(score.model_odds(input.documents, count.doc_terms(input.documents)), $top_k)
END)
