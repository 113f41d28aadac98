-- One row per document and class. Without a hierarchy, the nodes are the classes. In one,
--   log score = sum over the way down to the class of ln P(node | its parent, document)
-- Takes: node_scores
WITH flat AS (SELECT doc, actual, known_terms, node AS class, log_score FROM input.node_scores),
gaps AS (SELECT *, log_score - max(log_score) OVER (PARTITION BY doc, parent) AS gap FROM input.node_scores),
steps AS (SELECT *, gap - ln(sum(exp(gap)) OVER (PARTITION BY doc, parent)) AS log_probability FROM gaps),
paths AS (
  SELECT doc, actual, known_terms, class, sum(log_probability) AS log_score
  FROM steps
  JOIN model.routes USING (node)
  GROUP BY doc, actual, known_terms, class
  -- Leave-one-out can take a class away and leave its parent.
  HAVING count(*) = option.levels
)
SELECT * FROM either(CASE WHEN option.hierarchy THEN paths ELSE flat END)
