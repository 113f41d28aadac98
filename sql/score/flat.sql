-- One row per document and class. Without a hierarchy, the nodes are the classes.
SELECT doc, actual, known_terms, node AS class, log_score
FROM input.node_scores
