-- score/scores.sql as one row of lists by class, from the sums that score/row/log_scores.sql takes.
-- It reads no table, so DuckDB plans it only once.
-- Takes: model_id, arrays, sums, known_terms, unknown_terms
WITH given AS (
  SELECT
    $arrays AS arrays,
    CAST($sums AS DOUBLE[]) AS sums,
    CAST($known_terms AS BIGINT) AS known_terms,
    CAST($unknown_terms AS BIGINT) AS unknown_terms
),
scored AS (
  SELECT
    *,
    score.row.log_scores(arrays, sums, unknown_terms) AS log_scores,
    CASE WHEN option.multi_label THEN multi_label.row_odds(arrays, log_scores, known_terms) END AS log_odds
  FROM given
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
