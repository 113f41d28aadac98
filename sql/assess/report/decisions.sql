-- The decisions, with a class of its own for each actual label that the model never saw.
SELECT decisions.* REPLACE (actuals.class AS actual)
FROM input.decisions
JOIN input.labelled USING (doc)
JOIN input.actuals USING (label, above)
