-- What lies between the spaces and line breaks of a text. No token but a pattern's spans those.
-- Takes: text
SELECT
  -- replace() would copy a text that has none.
  string_split(CASE WHEN contains($text, chr(10)) THEN replace($text, chr(10), ' ') ELSE $text END, ' ') AS words
