-- One row per class for one text, the winner first.
-- Takes: labels, scored
WITH given AS (SELECT $labels AS labels, $scored AS scored)
SELECT
  labels[class] AS class_label,
  scored.log_scores[class] AS log_score,
  scored.probabilities[class] AS probability,
  CASE WHEN option.multi_label THEN list_contains(scored.classes, class) END AS is_predicted
FROM (SELECT *, unnest(generate_series(1, len(labels))) AS class FROM given)
ORDER BY CASE WHEN option.multi_label THEN -probability ELSE CAST(class <> scored.winner AS INTEGER) END, log_score DESC, class
