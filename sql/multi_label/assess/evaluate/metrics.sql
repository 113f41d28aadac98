-- One row per part of an evaluation. Accuracy is the share of documents whose whole list is right.
-- Takes: tallies
SELECT part, recall AS accuracy, coalesce(macro_f1, 0) AS macro_f1, coalesce(micro_f1, 0) AS micro_f1, support AS documents
FROM input.tallies
LEFT JOIN assess.evaluate.metrics((SELECT * FROM input.tallies WHERE class > 0)) USING (part)
WHERE class = 0
