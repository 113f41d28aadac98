-- class_odds.sql for documents under the model's own weights and calibration.
-- Takes: documents, doc_terms
SELECT * FROM score.class_odds(score.log_scores(input.documents, input.doc_terms), model.calibration)
