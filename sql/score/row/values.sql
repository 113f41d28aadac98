-- count/term_values.sql for one text: the values of its known terms, from their counts and IDF.
-- Takes: counts, idfs
SELECT
  list_transform($counts, lambda repeats: CAST(count.value(repeats, 1) AS DOUBLE)) AS plain,
  $idfs AS idfs,
  list_transform($counts, lambda repeats, i: CAST(count.value(repeats, idfs[i]) AS DOUBLE)) AS unscaled,
  sqrt(list_inner_product(unscaled, unscaled)) AS length,
  CASE WHEN option.tfidf THEN list_transform(unscaled, lambda value: value / length) ELSE plain END AS term_values
