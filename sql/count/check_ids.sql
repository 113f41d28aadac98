-- An id that is NULL or stands on several rows, if there is one.
-- Takes: documents
SELECT CAST(doc AS VARCHAR) AS id
FROM input.documents
WHERE doc IS NOT NULL OR label IS NOT NULL
GROUP BY doc
HAVING count(*) > 1 OR doc IS NULL
LIMIT 1
