-- One row per row of a source and class, with the class's log score and probability.
-- Takes: source, text
WITH numbered AS (SELECT * FROM engine.numbered(input.source)),
documents AS NOT MATERIALIZED (SELECT * FROM engine.documents(numbered, $text))
SELECT numbered.*, label AS class_label, CASE WHEN option.hierarchy THEN path END AS class_path, log_score, probability
FROM numbered
CROSS JOIN model.leaves
LEFT JOIN score.text_probabilities(documents) AS scores
  ON scores.doc = numbered.sqlnb_doc AND scores.class = leaves.class
