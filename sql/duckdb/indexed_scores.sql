-- macros/scores.sql as one row of lists, by class. Planning takes most of the time for one text, so
-- this query is as small as it can be, and its terms are constants that an index can look up.
WITH known AS (
  SELECT
    len(list_filter($terms, lambda found: found = term)) AS count,
    CAST(input.value(count, idf) AS DOUBLE) AS value,
    [input.each_node($column)] AS weights
  FROM model.dense_weights
  WHERE list_contains($terms, term)
),
listed AS (
  SELECT
    coalesce(sum(CASE WHEN $binary THEN 1 ELSE count END), 0) AS known_terms,
    CASE WHEN $tfidf THEN coalesce(sqrt(sum(value * value)), 1) ELSE 1 END AS length,
    list({'value': value, 'weights': weights}) AS entries
  FROM known
),
scored AS (
  SELECT
    labels, paths,
    input.log_scores(
      arrays,
      list_transform(range(1, $nodes + 1), lambda node:
        coalesce(list_sum(list_transform(entries, lambda entry: entry.value * entry.weights[node])), 0) / length
      ),
      len(CASE WHEN $binary THEN list_distinct($terms) ELSE $terms END) - known_terms
    ) AS log_scores,
    input.sharpness(temperature, length_power, known_terms) AS sharpness
  FROM listed, model.arrays, model.calibration
)
SELECT
  sqlnb_model_id, labels, paths, log_scores,
  list_transform(log_scores, lambda score: input.gap(score, list_max(log_scores))) AS gaps,
  list_transform(log_scores, lambda score: input.share(score, list_max(log_scores), sharpness)) AS shares
FROM scored, model.settings
