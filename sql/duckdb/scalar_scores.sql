-- score/node_scores.sql for one text, without a join: its log scores and its known terms.
SELECT
  $lookup AS lookup,
  list_transform(map_entries(list_histogram(input.terms($text))), lambda term: {
    'count': term.value,
    'entry': lookup.buckets[CAST(hash(term.key) % CAST(len(lookup.buckets) AS UBIGINT) AS BIGINT) + 1][term.key]
  }) AS found,
  list_transform(
    list_filter(found, lambda term: CASE WHEN $smooth THEN true ELSE term.entry IS NOT NULL END),
    lambda term: {
      'value': CAST(input.value(term.count, term.entry.idf) AS DOUBLE),
      'known': if(term.entry IS NULL, 0, CASE WHEN $binary THEN 1 ELSE term.count END),
      'lifts': term.entry.lifts
    }
  ) AS terms,
  list_sum(list_transform(terms, lambda term: term.value)) AS total_value,
  CASE
    WHEN $tfidf THEN sqrt(list_sum(list_transform(terms, lambda term: term.value * term.value)))
    ELSE 1
  END AS length,
  list_transform(lookup.biases, lambda bias, node: bias + coalesce(
    lookup.scales[node] / length * (lookup.bases[node] * total_value + list_sum(list_transform(
      terms,
      lambda term: term.value * (
        coalesce(term.lifts[node], 0)
        + CASE WHEN $complement THEN coalesce(term.lifts[-lookup.parents[node]], 0) ELSE 0 END
      )
    ))),
    0
  )) AS node_scores,
  {
    'log_scores': input.class_scores(node_scores, lookup.parents, lookup.families, lookup.routes),
    'known_terms': coalesce(list_sum(list_transform(terms, lambda term: term.known)), 0)
  } AS scored
