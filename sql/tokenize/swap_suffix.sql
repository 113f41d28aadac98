-- A word with its longest suffix among the keys of $swaps exchanged, if what stands before that
-- suffix matches $condition.
SELECT
  $word AS word,
  '(?:' || list_aggregate(map_keys($swaps), 'string_agg', '|') || ')$' AS suffixes,
  regexp_extract(word, suffixes) AS suffix,
  CASE
    WHEN suffix <> '' AND regexp_matches(left(word, -length(suffix)), $condition)
      THEN left(word, -length(suffix)) || ($swaps)[suffix]
    ELSE word
  END AS swapped
