-- One row per row of a source that has a text.
-- Takes: source, text, segment
SELECT row_number() OVER () AS doc, text, CAST(NULL AS INTEGER) AS actual, segment
FROM (SELECT $text AS text, $segment AS segment FROM input.source) AS arguments
WHERE text IS NOT NULL
