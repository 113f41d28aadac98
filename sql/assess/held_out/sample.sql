-- All copies of $size texts, drawn at random.
-- Takes: documents, size
SELECT *
FROM input.documents
WHERE text_hash IN (SELECT DISTINCT text_hash FROM input.documents ORDER BY text_hash LIMIT $size)
