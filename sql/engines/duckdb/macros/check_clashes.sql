-- True, or an error where a column of the input would hide one that a macro adds.
SELECT CASE
  WHEN count(*) = 0 THEN true
  ELSE error(
    'The input already has a column "' || min(column_name) || '". Rename it, or use prefix= in Python.'
  )
END
FROM (DESCRIBE SELECT * FROM input.numbered)
WHERE list_contains($added, lower(column_name)) OR column_name = 'sqlnb_doc_1'
  OR lower(column_name) = 'candidates' AND $top_k IS NOT NULL
