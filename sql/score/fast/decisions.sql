-- score/class_odds.sql and score/decisions.sql on one row per document. Arithmetic on columns takes
-- half the time that it does on lists, so the list is built only for a query that asks for it.
-- The classes stand in groups, and only the winner's group is searched for it and for the runner-up.
-- Takes: scores, top_k
WITH grouped AS (
  SELECT
    *,
    each.group_column(greatest(each.member(this.column), NULL)),
    (each.class_added(this.column)) / option.classes AS mean
  FROM input.scores
),
bests AS (SELECT *, greatest(each.group(this.group), NULL) AS best FROM grouped),
calibrated AS (
  SELECT bests.*, score.sharpness(temperature, length_power, spread_power, known_terms, best - mean) AS sharpness
  FROM bests
  CROSS JOIN model.calibration
),
totals AS (
  SELECT
    *,
    score.lowest_tie(best) AS lowest_tie,
    each.class_added(score.odds(this.column, best, sharpness)) AS total,
    [each.class(this.column)] AS log_scores
  FROM calibrated
),
winners AS (
  SELECT
    *,
    coalesce(each.group(CASE
      WHEN this.group >= lowest_tie THEN coalesce(each.member(CASE WHEN this.column >= lowest_tie THEN this.class END))
    END)) AS class
  FROM totals
),
rivals AS (
  SELECT
    *,
    greatest(each.group(CASE
      WHEN class BETWEEN this.first AND this.last
        THEN greatest(each.member(CASE WHEN class <> this.class THEN this.column END), NULL)
      ELSE this.group
    END), NULL) AS runner_up,
    CASE WHEN $top_k THEN score.row.ranking(log_scores, best)[1:CAST($top_k AS BIGINT)] END AS ranking
  FROM winners
)
SELECT
  doc, actual, known_terms, sharpness, class,
  1 / total AS probability,
  score.gap(runner_up, best) AS margin,
  coalesce(score.odds(log_scores[actual], best, sharpness), 0) / total AS actual_probability,
  CASE WHEN $top_k THEN ranking END AS ranking,
  CASE WHEN $top_k THEN list_select(score.row.probabilities(log_scores, sharpness), ranking) END
    AS ranked_probabilities,
  CASE WHEN option.hierarchy THEN list_transform(routes[class], lambda node:
    list_sum(list_transform(members[node], lambda i: score.odds(log_scores[i], best, sharpness))) / total
  ) END AS level_probabilities
FROM either(CASE WHEN option.hierarchy THEN (SELECT * FROM rivals, model.arrays) ELSE rivals END)
