-- A word with its longest suffix among $suffixes exchanged, if what stands before that suffix
-- matches $condition. $swaps reads " old=new old=new ".
-- Takes: word, condition, suffixes, swaps
SELECT
  $word AS word,
  regexp_extract(word, $suffixes) AS suffix,
  left(word, length(word) - length(suffix)) AS stem,
  CASE
    WHEN suffix <> '' AND regexp_matches(stem, $condition)
      THEN stem || split_part(split_part($swaps, ' ' || suffix || '=', 2), ' ', 1)
    ELSE word
  END AS swapped
