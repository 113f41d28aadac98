-- A text as a table of documents.
SELECT 1 AS doc, text, CAST(NULL AS INTEGER) AS actual
FROM (SELECT CAST($text AS VARCHAR)) AS named(text)
WHERE text IS NOT NULL AND $model_is_ours
