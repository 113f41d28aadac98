-- One row per label that (key, value) rows have a number for. A key is the label as text.
-- Takes: numbers, labels
SELECT label, key, value
FROM input.numbers
JOIN input.labels ON count.names(key, label)
