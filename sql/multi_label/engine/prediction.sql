-- One row for one text, even a NULL one: its labels and their probabilities.
-- Takes: text
WITH documents AS (SELECT * FROM score.one_text($text)),
unset AS (SELECT CAST(NULL AS VARCHAR) AS key, CAST(NULL AS DOUBLE) AS value WHERE false)
SELECT predicted_labels, probabilities, known_terms
FROM (SELECT 1 AS doc) AS one
LEFT JOIN score.predictions(score.text_decisions(documents, NULL), NULL, NULL, unset, NULL) USING (doc)
