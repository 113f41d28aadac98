-- One text as a table of documents. The caller's expression is evaluated in the first CTE, where no
-- column of ours can stand in for one of theirs.
-- Takes: text
WITH argument AS (SELECT CAST($text AS VARCHAR))
SELECT 1 AS doc, tokenize.limited(text) AS text, CAST(NULL AS INTEGER) AS actual
FROM (SELECT * FROM argument) AS named(text)
WHERE text IS NOT NULL AND engine.check_model()
