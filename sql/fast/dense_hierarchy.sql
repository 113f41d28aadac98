-- One row per document with a log score per class, from one with a log score per node.
WITH listed AS (
  SELECT
    doc, actual, known_terms, temperature, length_power, routes, members,
    input.class_scores([input.each_node($column)], parents, families, routes) AS log_scores
  FROM input.node_scores
)
SELECT * EXCLUDE (log_scores), input.each_class_column(log_scores[$class])
FROM listed
