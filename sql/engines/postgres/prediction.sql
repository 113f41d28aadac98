-- One row for one text, even a NULL one: its label and how sure that is.
SELECT predicted_label, probability, margin, known_terms
FROM (SELECT 1 AS doc) AS one
LEFT JOIN input.predictions USING (doc)
