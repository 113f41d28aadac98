-- count/term_values.sql for one text: the numbers of its known terms in lookup.sql, and their values.
SELECT
  $lookup AS lookup,
  CASE WHEN $binary THEN list_distinct(input.terms($text)) ELSE input.terms($text) END AS found,
  list_transform(found, lambda term: input.hash_get(lookup.numbers, term)) AS looked_up,
  list_filter(looked_up, lambda number: number IS NOT NULL) AS known,
  -- Counting the repeats costs more than it saves, except in a long text.
  CASE WHEN len(known) > $longest_uncounted THEN list_histogram(known) END AS histogram,
  coalesce(map_keys(histogram), known) AS numbers,
  coalesce(CAST(map_values(histogram) AS DOUBLE[]), list_transform(known, lambda number: CAST(1 AS DOUBLE)))
    AS counts,
  CASE
    WHEN $tfidf THEN list_transform(counts, lambda count, i: input.value(count, lookup.idfs[numbers[i]]))
  END AS unscaled,
  CASE WHEN $tfidf THEN sqrt(list_inner_product(unscaled, unscaled)) END AS length,
  {
    'numbers': numbers,
    'term_values': CASE WHEN $tfidf THEN list_transform(unscaled, lambda value: value / length) ELSE counts END,
    'known_terms': len(known),
    'unknown_terms': CASE WHEN $smooth THEN len(looked_up) - len(known) ELSE 0 END
  } AS text_values
