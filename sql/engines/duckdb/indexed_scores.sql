-- macros/scores.sql as one row of lists, by class. Planning takes most of the time for one text, so
-- this query is as small as it can be, and its terms are constants that an index can look up.
-- Even CTEs in place of these subqueries take longer.
SELECT
  sqlnb_model_id, labels, paths, log_scores,
  list_max(log_scores) AS best,
  input.lowest_tie(best) AS lowest_tie,
  list_transform(log_scores, lambda score: input.share(score, best, sharpness)) AS shares
FROM (
  SELECT
    sqlnb_model_id, labels, paths,
    input.sharpness(temperature, length_power, known_terms) AS sharpness,
    input.log_scores(
      arrays,
      list_transform(biases, lambda bias, node: coalesce(
        list_inner_product(term_values, list_transform(weights, lambda by_node: by_node[node])) / length, 0
      )),
      len(CASE WHEN $binary THEN list_distinct($terms) ELSE $terms END) - known_terms
    ) AS log_scores
  FROM (
    SELECT
      coalesce(sum(CASE WHEN $binary THEN 1 ELSE count END), 0) AS known_terms,
      list(CAST(input.value(count, idf) AS DOUBLE)) AS term_values,
      list([input.each_node($column)]) AS weights,
      CASE WHEN $tfidf THEN sqrt(list_inner_product(term_values, term_values)) ELSE 1 END AS length
    FROM (
      SELECT *, len(list_filter($terms, lambda found: found = term)) AS count
      FROM model.dense_weights
      WHERE list_contains($terms, term)
    )
  ), model.arrays, model.calibration, model.settings
)
