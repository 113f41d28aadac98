-- One row per document and label, as assess/thresholds.sql takes them.
-- Takes: decisions
WITH cells AS (
  SELECT actual, known_terms, generate_subscripts(log_odds, 1) AS class, multi_label.probability(unnest(log_odds)) AS probability
  FROM input.decisions
)
SELECT label, CASE WHEN score.passes(probability, known_terms, 0) THEN probability END AS probability, list_contains(actual, class) AS is_right
FROM cells
JOIN model.leaves USING (class)
