-- One row per label for one text, the likeliest first, and whether the text gets it.
-- Takes: text
WITH documents AS (SELECT * FROM score.one_text($text))
SELECT
  label AS class_label, log_score, probability, score.passes(probability, known_terms, class_thresholds[class]) AS is_predicted
FROM model.leaves
LEFT JOIN score.text_probabilities(documents) USING (class)
CROSS JOIN model.arrays
ORDER BY place, class
