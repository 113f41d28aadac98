-- One row: the keys under which a JSON file has a whole number that a DOUBLE may round.
-- Takes: keys, texts, file
SELECT list(DISTINCT key) AS keys
FROM (SELECT unnest($keys) AS key, unnest($texts) AS text FROM input.file)
WHERE regexp_matches(text, '(^|[^.\d])\d{16,}($|[^.\d])')
