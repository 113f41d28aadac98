-- One row per label that a map has a number for. A key may be the label or its text.
SELECT label, entry.key, entry.value
FROM (SELECT unnest(map_entries($numbers)) AS entry)
JOIN input.labels ON input.converted(entry.key, label) = label
