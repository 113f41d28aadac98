-- One row per class that is actual or predicted.
-- Takes: tallies, labels
SELECT label, precision, recall, f1, support, predicted, CASE WHEN option.hierarchy THEN parents END AS parents
FROM input.tallies
JOIN input.labels USING (class)
WHERE part = option.levels
ORDER BY class
