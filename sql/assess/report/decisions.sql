-- The decisions, with a class of its own for each actual label that the model never saw.
-- Takes: decisions, documents, actuals
SELECT decisions.* REPLACE (actuals.class AS actual)
FROM input.decisions
JOIN assess.report.labels(input.documents) AS labelled USING (doc)
JOIN input.actuals USING (label, above)
WHERE spelling = CAST(labelled.label AS VARCHAR)
