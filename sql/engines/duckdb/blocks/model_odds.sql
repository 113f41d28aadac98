-- score/model_odds.sql with the nodes in blocks, which makes the join and its groups that many times
-- shorter. The scores are read twice, and the sums behind them are the smaller to hold.
-- Takes: documents, doc_terms
WITH sums AS MATERIALIZED (SELECT * FROM engine.blocks.sums(input.doc_terms))
SELECT * FROM score.class_odds(score.class_scores(engine.blocks.node_scores(input.documents, sums)), model.calibration)
