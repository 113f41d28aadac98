-- One row per class that is actual or predicted.
SELECT label, precision, recall, f1, support, predicted, input.if_hierarchy(parents)
FROM input.tallies
JOIN input.labels USING (class)
WHERE part = $levels
ORDER BY class
