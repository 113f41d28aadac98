-- The tokens among the pieces of a text. A single character is a token only in the scripts
-- without spaces, whose characters take three bytes or more.
SELECT list_filter($pieces, lambda piece: strlen(piece) > 2 OR length(piece) = 2) AS tokens
