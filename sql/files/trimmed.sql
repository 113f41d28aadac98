-- A label without the white space around it. Most have none, and pass the quick test.
SELECT
  CASE
    WHEN ascii($label) BETWEEN 33 AND 126 AND ascii(right($label, 1)) BETWEEN 33 AND 126 THEN $label
    ELSE regexp_replace($label, '^[\s\pZ]+|[\s\pZ]+$', '', 'g')
  END AS trimmed
