-- text_decisions.sql for documents whose terms are counted already.
-- Takes: documents, doc_terms, top_k
SELECT * FROM either(CASE
  WHEN option.dense
    THEN score.fast.decisions(score.fast.log_scores(input.documents, score.fast.sums(input.doc_terms, false)), $top_k)
  ELSE score.decisions(score.model_odds(input.documents, input.doc_terms), $top_k)
END)
