-- count/examples.sql in the shape that evaluate/actuals.sql takes.
SELECT doc, text, label, CAST(NULL AS VARCHAR[]) AS above, label IS NOT NULL AS is_usable
FROM input.examples
