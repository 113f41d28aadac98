-- A text in ASCII, in lower case and with nothing but spaces between its words.
-- Takes: text
SELECT regexp_replace(replace(replace(ascii_lower($text), ', ', ' '), '. ', ' '), '[^\w ]\W*', ' ', 'g') AS spaced
