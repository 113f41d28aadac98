-- One row per row of a table or view and class, with the class's log score and probability.
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source)),
documents AS NOT MATERIALIZED (SELECT * FROM input.documents(numbered) WHERE text IS NOT NULL),
classes AS (SELECT class, label AS class_label, input.if_hierarchy(class_path := path) FROM model.leaves)
SELECT numbered.* EXCLUDE (sqlnb_doc), classes.* EXCLUDE (class), scores.log_score, scores.probability
FROM numbered
CROSS JOIN classes
LEFT JOIN input.probabilities(documents) AS scores
  ON scores.doc = numbered.sqlnb_doc AND scores.class = classes.class
ORDER BY numbered.sqlnb_doc, classes.class
