-- All copies of $size texts, drawn by lot.
SELECT *
FROM input.documents
WHERE lot IN (SELECT DISTINCT lot FROM input.documents ORDER BY lot LIMIT $size)
