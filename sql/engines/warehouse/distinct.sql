-- A list without its repeats.
-- Takes: terms
SELECT list_distinct($terms) AS distinct_terms
