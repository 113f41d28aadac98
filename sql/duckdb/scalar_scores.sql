-- score/node_scores.sql for one text, without a join: its log scores and its known terms.
SELECT
  $lookup AS lookup,
  CASE WHEN $binary THEN list_distinct(input.terms($text)) ELSE input.terms($text) END AS found,
  list_transform(found, lambda term: input.hash_get(lookup.numbers, term)) AS numbers,
  list_count(numbers) AS known_terms,
  -- A term's number is the key, and its count the value.
  coalesce(map_entries(list_histogram(numbers)), []) AS counts,
  list_transform(counts, lambda entry: entry.key) AS known,
  list_transform(counts, lambda entry: CAST(input.value(entry.value, lookup.idfs[entry.key]) AS DOUBLE))
    AS term_values,
  -- No value is below 1, so only a text with no known term is shorter.
  CASE WHEN $tfidf THEN greatest(sqrt(list_inner_product(term_values, term_values)), 1) ELSE 1 END
    AS length,
  list_transform(lookup.biases, lambda bias, node:
    bias
    + list_inner_product(
      term_values, list_transform(known, lambda number: input.weight(lookup, number, node))
    ) / length
    + CASE WHEN $smooth THEN (len(numbers) - known_terms) * lookup.bases[node] ELSE 0 END
  ) AS node_scores,
  {
    'log_scores': input.class_scores(node_scores, lookup.parents, lookup.families, lookup.routes),
    'known_terms': known_terms
  } AS scored
