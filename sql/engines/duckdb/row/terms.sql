-- The known terms of one text: their numbers in lookup.sql, and their counts.
-- Takes: lookup, text
SELECT
  tokenize.fast.candidates($text) AS candidates,
  CASE WHEN option.binary THEN list_distinct(candidates) ELSE candidates END AS found,
  list_transform(found, lambda term: engine.hash_get(($lookup).numbers, term COLLATE "C")) AS looked_up,
  list_filter(looked_up, lambda number: number IS NOT NULL) AS known,
  -- Counting the repeats costs more than it saves, except in a long text.
  CASE
    WHEN option.longest_uncounted THEN CASE WHEN len(known) > option.longest_uncounted THEN list_histogram(known) END
    ELSE list_histogram(known)
  END AS histogram,
  {
    'numbers': coalesce(map_keys(histogram), known),
    'counts': coalesce(map_values(histogram), list_transform(known, lambda number: 1)),
    'known': len(known),
    'unknown': CASE WHEN option.smooth THEN len(looked_up) - len(known) END
  } AS terms
