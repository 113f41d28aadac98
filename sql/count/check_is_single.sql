-- True, or an error for a label that is a list, of which this SQL would make one class.
-- Takes: label, is_training
SELECT CASE
  WHEN typeof($label) LIKE '%]' OR typeof($label) LIKE 'ARRAY%' THEN error(CASE
    WHEN $is_training THEN 'Training in SQL alone does not work with several labels per text. Use sqlnb train.'
    ELSE 'The label column holds several labels per text, and the model was trained on one. Choose one for each.'
  END)
  ELSE true
END AS is_single
