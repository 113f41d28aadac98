-- What input.report makes of one text. The caller's expression is evaluated in the first CTE,
-- where no column of ours can stand in for one of theirs.
WITH argument AS (SELECT CAST($text AS VARCHAR)),
documents AS (
  SELECT 1 AS doc, text, CAST(NULL AS INTEGER) AS actual
  FROM (SELECT * FROM argument) AS named(text)
  WHERE text IS NOT NULL AND $model_is_ours
)
SELECT * FROM input.report(documents)
