-- One row per decision, as thresholds.sql takes them. A text with no known term passes no threshold.
-- Takes: decisions
SELECT label, CASE WHEN score.passes(probability, known_terms, 0) THEN probability END AS probability, class = actual AS is_right
FROM input.decisions
JOIN model.leaves USING (class)
