-- One row per numbered row that has a text.
-- Takes: numbered, text
SELECT sqlnb_doc AS doc, $text AS text, CAST(NULL AS INTEGER) AS actual
FROM input.numbered
WHERE $text IS NOT NULL AND engine.check_model()
