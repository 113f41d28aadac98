-- The (doc, text) arguments of a macro as documents, or an error where a column of the input would
-- hide one that the macro adds. The caller's expression is evaluated in `arguments`, where no name of
-- ours can stand in for a column of theirs.
-- Takes: arguments, numbered, added
SELECT doc, tokenize.limited(CAST(text AS VARCHAR)) AS text, CAST(NULL AS INTEGER) AS actual
FROM (SELECT * FROM input.arguments) AS named(doc, text)
WHERE engine.check_model() AND engine.macros.check_quotes(input.arguments) AND (
  SELECT CASE
    WHEN count(*) = 0 THEN true
    ELSE error('The input already has a column "' || min(column_name) || '". Rename it, or use prefix= in Python.')
  END
  FROM (DESCRIBE SELECT * FROM input.numbered), input.added AS listed(added)
  WHERE list_contains(added, lower(column_name)) OR column_name = 'sqlnb_doc_1'
)
