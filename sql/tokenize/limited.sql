-- A text, unless it is too long.
SELECT CASE WHEN strlen($text) > $limit THEN error($refusal) ELSE $text END AS limited
