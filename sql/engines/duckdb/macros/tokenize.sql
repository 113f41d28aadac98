-- The terms of one text, in order.
SELECT CASE WHEN $text IS NOT NULL THEN input.terms($text) END AS terms
