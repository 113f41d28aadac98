-- The items of a short list, less the first of each. Searching it is quicker than hashing or sorting it.
-- Takes: items, are_texts
SELECT
  list_filter($items, lambda item, i: list_position($items, CASE WHEN $are_texts THEN item COLLATE "C" ELSE item END) < i) AS repeats
