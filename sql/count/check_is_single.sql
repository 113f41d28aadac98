-- True, or an error for a label that is a list, of which this SQL would make one class.
-- Takes: label
SELECT CASE
  WHEN typeof($label) LIKE '%]' OR typeof($label) LIKE 'ARRAY%'
    THEN error('Training in SQL alone does not work with several labels per text. Use sqlnb train.')
  ELSE true
END AS is_single
