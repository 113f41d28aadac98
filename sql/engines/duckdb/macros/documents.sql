-- One row per numbered row, with its text. The caller's expression is evaluated where no name
-- of ours can stand in for a column of theirs.
WITH arguments AS NOT MATERIALIZED (SELECT sqlnb_doc, $text FROM input.numbered)
SELECT doc, CAST(text AS VARCHAR) AS text, CAST(NULL AS INTEGER) AS actual
FROM (SELECT * FROM arguments) AS named(doc, text)
WHERE $model_is_ours
  AND $arguments_are_valid
  AND input.check_quotes(arguments)
  AND input.check_clashes($numbered)
