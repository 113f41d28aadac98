-- One row per numbered row that has a text.
SELECT sqlnb_doc AS doc, $text AS text, CAST(NULL AS INTEGER) AS actual
FROM input.numbered
WHERE $text IS NOT NULL AND $model_is_ours
