-- A text, unless it is too long.
-- Takes: text
SELECT CASE WHEN strlen($text) > option.max_bytes THEN error(option.too_long) ELSE $text END AS limited
