-- score/scores.sql as one row of lists by class, from the counts and weights of a text's known terms.
-- It reads no table, so DuckDB plans it only once.
-- The lists come as text, which is quicker to parse. $total_terms includes the unknown ones.
-- Takes: model_id, arrays, counts, idfs, weights, total_terms
WITH given AS (
  SELECT
    $arrays AS arrays,
    CAST($counts AS BIGINT[]) AS counts,
    CAST($idfs AS DOUBLE[]) AS idfs,
    CAST($weights AS DOUBLE[][]) AS weights,
    CAST($total_terms AS BIGINT) AS total_terms
),
valued AS (
  SELECT
    *,
    score.row.values(counts, idfs) AS term_values,
    CASE WHEN option.binary THEN len(counts) ELSE CAST(coalesce(list_sum(counts), 0) AS BIGINT) END AS known_terms
  FROM given
),
scored AS (
  SELECT
    *,
    score.row.log_scores(
      arrays,
      list_transform(arrays.biases, lambda bias, node:
        list_inner_product(term_values, list_transform(weights, lambda by_node: by_node[node]))
      ),
      total_terms - known_terms
    ) AS log_scores
  FROM valued
)
SELECT
  $model_id AS model_id, log_scores, known_terms,
  score.row.probabilities(log_scores, score.row.sharpness(arrays.calibration, known_terms, log_scores)) AS probabilities,
  score.row.ranking(log_scores, list_max(log_scores)) AS ranking,
  CASE
    WHEN option.has_thresholds
      THEN score.row.passing_winner(log_scores, known_terms, arrays.calibration, arrays.class_thresholds) IS NOT NULL
    ELSE true
  END AS passes
FROM scored
