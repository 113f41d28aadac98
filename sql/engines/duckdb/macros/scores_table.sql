-- One row per row of a table or view and class, with the class's log score and probability.
-- Takes: source, text, added
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source)),
documents AS NOT MATERIALIZED (
  SELECT * FROM engine.macros.checked((SELECT sqlnb_doc, $text FROM numbered), numbered, (SELECT $added)) WHERE text IS NOT NULL
)
SELECT
  numbered.* EXCLUDE (sqlnb_doc),
  leaves.label AS class_label,
  CASE WHEN option.hierarchy THEN leaves.path END AS class_path,
  scores.log_score,
  scores.probability
FROM numbered
CROSS JOIN model.leaves
LEFT JOIN either(CASE
  WHEN option.dense THEN score.fast.text_probabilities(documents) ELSE score.text_probabilities(documents)
END) AS scores ON scores.doc = numbered.sqlnb_doc AND scores.class = leaves.class
ORDER BY numbered.sqlnb_doc, leaves.class
