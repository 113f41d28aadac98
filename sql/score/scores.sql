-- One row per class for one text, the winner first. For one text the sparse weights are quicker.
-- Takes: text
WITH documents AS (SELECT * FROM score.one_text($text))
SELECT
  label AS class_label, log_score, probability,
  CASE WHEN option.hierarchy THEN path END AS class_path
FROM model.leaves
LEFT JOIN score.text_probabilities(documents) USING (class)
ORDER BY place, class
