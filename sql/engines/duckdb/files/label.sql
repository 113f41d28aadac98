-- A typed label without the white space around it, and in NFC. Most pass the first, quick test.
-- Takes: label
SELECT
  regexp_replace($label, '^[\s\pZ]+|[\s\pZ]+$', '', 'g') AS trimmed,
  CASE
    WHEN regexp_full_match($label, '[!-~]([ -~]*[!-~])?') THEN $label
    -- nfc_normalize() would end the text at a NUL.
    WHEN contains($label, chr(0)) THEN $label
    ELSE nfc_normalize(trimmed)
  END AS label_as_meant
