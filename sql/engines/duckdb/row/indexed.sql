-- score/scores.sql as one row of lists, by class. Planning takes most of the time for one text, so
-- this query is as small as it can be, and its terms are constants that an index can look up.
-- Even CTEs in place of these subqueries take longer.
-- Takes: terms
SELECT
  sqlnb_model_id, labels, paths, log_scores, known_terms,
  score.row.sharpness(calibration, known_terms, log_scores) AS sharpness,
  score.row.probabilities(log_scores, sharpness) AS probabilities,
  list_max(log_scores) AS best,
  score.row.ranking(log_scores, best) AS ranking
FROM (
  SELECT
    sqlnb_model_id, labels, paths, known_terms, calibration,
    score.row.log_scores(
      arrays,
      list_transform(biases, lambda bias, node:
        list_inner_product(term_values, list_transform(weights, lambda by_node: by_node[node]))
      ),
      len(CASE WHEN option.binary THEN list_distinct($terms) ELSE $terms END) - known_terms
    ) AS log_scores
  FROM (
    SELECT
      coalesce(sum(CASE WHEN option.binary THEN 1 ELSE count END), 0) AS known_terms,
      coalesce(list(count), []) AS counts,
      CASE WHEN option.tfidf THEN list(idf) END AS idfs,
      score.row.values(counts, idfs) AS term_values,
      coalesce(list([each.node(this.column)]), []) AS weights
    FROM (
      SELECT *, len(list_filter($terms, lambda found: found = term)) AS count
      FROM model.dense_weights
      WHERE list_contains($terms, term)
    )
  ), model.arrays, model.calibration, model.settings
)
