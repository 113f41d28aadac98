-- One row per document: the class with the best log score, or the first of those that tie, and the
-- $top_k best. In a hierarchy, each node on the way down to the winner has a probability too: the
-- sum over the classes under it.
-- Takes: class_odds, top_k
WITH class_odds AS (SELECT * FROM input.class_odds),
sums AS (
  SELECT
    doc, actual, known_terms,
    any_value(sharpness) AS sharpness,
    min(class) FILTER (WHERE gap = 0) AS class,
    count(*) FILTER (WHERE gap = 0) AS winners,
    min(gap) FILTER (WHERE gap > 0) AS next_gap,
    sum(odds) AS total,
    sum(odds) FILTER (WHERE class = actual) AS actual_odds,
    CASE WHEN $top_k THEN min_by(class, (gap, class), least(coalesce(CAST($top_k AS BIGINT), 1), 999999)) END AS ranking,
    CASE WHEN $top_k THEN min_by(odds, (gap, class), least(coalesce(CAST($top_k AS BIGINT), 1), 999999)) END AS ranked_odds
  FROM class_odds
  GROUP BY doc, actual, known_terms
),
node_odds AS (
  SELECT doc, node, sum(odds) AS odds FROM class_odds JOIN model.routes USING (class) GROUP BY doc, node
),
levels AS (
  SELECT doc, list(odds / total ORDER BY depth) AS level_probabilities
  FROM sums
  JOIN model.routes USING (class)
  JOIN node_odds USING (doc, node)
  GROUP BY doc
)
SELECT
  sums.doc, actual, known_terms, sharpness, class,
  1 / total AS probability,
  CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin,
  coalesce(actual_odds, 0) / total AS actual_probability,
  CASE WHEN $top_k THEN ranking END AS ranking,
  CASE WHEN $top_k THEN list_transform(ranked_odds, lambda odds: odds / total) END AS ranked_probabilities,
  CASE WHEN option.hierarchy THEN level_probabilities END AS level_probabilities
FROM sums
LEFT JOIN levels ON CASE WHEN option.hierarchy THEN levels.doc = sums.doc ELSE false END
