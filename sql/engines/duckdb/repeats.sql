-- The items of a short list, less the first of each. Searching it is quicker than hashing or sorting it.
-- Takes: items
SELECT list_filter($items, lambda item, i: list_position($items, item) < i) AS repeats
