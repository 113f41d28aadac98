-- The items of a list as one string. That of an empty list may be NULL.
-- Takes: items, glue
SELECT array_to_string($items, $glue) AS joined
