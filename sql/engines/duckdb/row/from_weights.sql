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
    ) AS log_scores,
    CASE WHEN option.multi_label THEN multi_label.row_odds(arrays, log_scores, known_terms) END AS log_odds
  FROM valued
)
SELECT
  $model_id AS model_id, log_scores, known_terms,
  CASE
    WHEN option.multi_label THEN multi_label.probabilities(log_odds)
    ELSE score.row.probabilities(log_scores, score.row.sharpness(arrays.calibration, known_terms, log_scores))
  END AS probabilities,
  CASE
    WHEN option.multi_label THEN multi_label.ranked(generate_series(1, len(log_odds)), log_odds)
    ELSE score.row.ranking(log_scores, list_max(log_scores))
  END AS ranking,
  CASE WHEN option.multi_label THEN multi_label.assigned(log_odds, known_terms, arrays.class_thresholds) END AS assigned,
  CASE
    WHEN option.multi_label THEN true
    WHEN option.has_thresholds
      THEN score.row.passing_winner(log_scores, known_terms, arrays.calibration, arrays.class_thresholds) IS NOT NULL
    ELSE true
  END AS passes
FROM scored
