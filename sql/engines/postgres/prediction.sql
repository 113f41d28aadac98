-- One row for one text, even a NULL one: its label and how sure that is.
-- Takes: text
WITH documents AS (SELECT * FROM score.one_text($text))
SELECT
  CASE
    WHEN option.has_thresholds THEN CASE WHEN score.passes(probability, known_terms, threshold) THEN label END
    ELSE label
  END AS predicted_label,
  probability, margin, CAST(known_terms AS BIGINT) AS known_terms
FROM (SELECT 1 AS doc) AS one
LEFT JOIN score.text_decisions(documents, NULL) USING (doc)
LEFT JOIN either(CASE WHEN option.has_thresholds THEN score.stored_thresholds() ELSE model.leaves END) AS classes
  USING (class)
