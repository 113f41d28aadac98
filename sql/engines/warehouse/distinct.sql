-- A list without its repeats.
SELECT list_distinct($terms) AS distinct_terms
