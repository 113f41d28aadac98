-- All that the model says about one text, from lookup.sql. Each argument stands
-- once, or Spark would copy the whole lookup into every row.
SELECT
  ($lookup) AS lookup,
  ($text) AS text,
  CASE WHEN $binary THEN list_distinct(input.terms(text)) ELSE input.terms(text) END AS found,
  CASE
    WHEN $tfidf THEN input.histogram(found)
    ELSE list_transform(found, lambda term: {'term': term, 'count': 1})
  END AS counts,
  list_transform(counts, lambda counted: {
    'count': counted.count,
    'entry': try_element_at(lookup.buckets[pmod(hash(counted.term), len(lookup.buckets)) + 1], counted.term)
  }) AS looked_up,
  list_transform(list_filter(looked_up, lambda term: term.entry IS NOT NULL), lambda term: {
    'count': term.count, 'value': input.value(term.count, term.entry.idf), 'weights': term.entry.weights
  }) AS known,
  CAST(list_sum(list_transform(known, lambda term: term.count)) AS BIGINT) AS known_terms,
  CASE
    WHEN $tfidf THEN greatest(sqrt(list_sum(list_transform(known, lambda term: term.value * term.value))), 1)
    ELSE 1
  END AS length,
  input.log_scores(
    lookup,
    list_transform(lookup.biases, lambda bias, node:
      list_sum(list_transform(known, lambda term: term.value * term.weights[node])) / length
    ),
    len(found) - known_terms
  ) AS log_scores,
  list_max(log_scores) AS best,
  input.sharpness(lookup.temperature, lookup.length_power, known_terms) AS sharpness,
  list_transform(log_scores, lambda score: input.share(score, best, sharpness)) AS shares,
  list_sum(shares) AS total,
  {
    'log_scores': log_scores,
    'probabilities': list_transform(shares, lambda share: share / total),
    'class': input.winner(log_scores),
    'probability': 1 / total,
    'margin': list_sort(list_transform(log_scores, lambda score: input.gap(score, best)))[2],
    'known_terms': known_terms
  } AS scored
