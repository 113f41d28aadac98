-- All that the model says about one text, from lookup.sql. Each argument stands
-- once, or Spark would copy the whole lookup into every row.
-- Takes: lookup, text
SELECT
  ($lookup) AS lookup,
  ($text) AS given,
  tokenize.limited(given) AS text,
  CASE WHEN text IS NOT NULL THEN tokenize.terms(text) END AS terms,
  CASE WHEN option.binary THEN list_distinct(terms) ELSE terms END AS found,
  CASE
    WHEN option.tfidf THEN engine.histogram(found)
    ELSE list_transform(found, lambda term: {'term': term, 'count': 1})
  END AS counts,
  list_transform(counts, lambda counted: {
    'count': counted.count,
    'entry': try_element_at(lookup.buckets[pmod(hash(counted.term), len(lookup.buckets)) + 1], counted.term)
  }) AS looked_up,
  list_filter(looked_up, lambda term: term.entry IS NOT NULL) AS known,
  CAST(list_sum(list_transform(known, lambda term: term.count)) AS BIGINT) AS known_terms,
  score.row.values(list_transform(known, lambda term: term.count), list_transform(known, lambda term: term.entry.idf))
    AS term_values,
  score.row.log_scores(
    lookup,
    list_transform(lookup.biases, lambda bias, node:
      list_inner_product(term_values, list_transform(known, lambda term: term.entry.weights[node]))
    ),
    len(found) - known_terms
  ) AS log_scores,
  list_max(log_scores) AS best,
  score.row.sharpness(lookup, known_terms, log_scores) AS sharpness,
  score.row.probabilities(log_scores, sharpness) AS probabilities,
  score.row.winner(log_scores) AS winner,
  {
    'log_scores': log_scores,
    'probabilities': probabilities,
    'winner': winner,
    'class': CASE
      WHEN option.has_thresholds
        THEN CASE WHEN score.passes(probabilities[winner], known_terms, lookup.thresholds[winner]) THEN winner END
      ELSE winner
    END,
    'probability': probabilities[winner],
    'margin': list_sort(list_transform(log_scores, lambda log_score: score.gap(log_score, best)))[2],
    'known_terms': known_terms
  } AS with_winner,
  multi_label.row_odds(lookup, log_scores, known_terms) AS log_odds,
  {
    'log_scores': log_scores,
    'probabilities': multi_label.probabilities(log_odds),
    'classes': CASE WHEN text IS NOT NULL THEN multi_label.assigned(log_odds, known_terms, lookup.thresholds) END,
    'known_terms': known_terms
  } AS with_labels,
  CASE WHEN option.multi_label THEN with_labels ELSE with_winner END AS scored
