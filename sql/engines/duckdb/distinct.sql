-- A list without its repeats. Searching a short list is quicker than the hash table that
-- list_distinct() builds for each row.
-- Takes: terms
SELECT
  $terms AS terms,
  CASE
    WHEN len(terms) > 200 THEN list_distinct(terms)
    ELSE list_filter(terms, lambda term, i: list_position(terms, term COLLATE "C") = i)
  END AS distinct_terms
