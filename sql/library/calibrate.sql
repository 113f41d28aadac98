-- The sharpness that makes the winners' probabilities say how often they are right: of a grid, the point with
-- the least squared miss. The target stops short of 0 and 1, so a sample without errors asks for no certainty.
-- Takes: scores
WITH gaps AS (
  SELECT
    scores.doc, known_terms, scores.node = held.node AS is_right,
    max(log_score) OVER (PARTITION BY scores.doc) - log_score AS gap,
    row_number() OVER (PARTITION BY scores.doc ORDER BY log_score DESC, scores.node) AS place
  FROM input.scores
  JOIN model.held ON held.doc = scores.doc
),
-- The spread grows with a text's length, so one stands in for the other. TF-IDF has divided by the length already.
shapes AS (
  SELECT shape, shape / CAST(10 AS DOUBLE) AS spread_power,
    CASE WHEN option.tfidf THEN 0 ELSE (10 - shape) / CAST(20 AS DOUBLE) END AS length_power
  FROM (VALUES (0), (4), (8)) AS listed(shape)
),
shaped AS (
  SELECT
    doc, place, is_right, shape, length_power, spread_power,
    gap * score.sharpness(1, length_power, spread_power, known_terms, avg(gap) OVER (PARTITION BY doc, shape)) AS gap
  FROM gaps
  CROSS JOIN shapes
),
sized AS (
  SELECT
    *, count(*) FILTER (WHERE place = 1) OVER (PARTITION BY shape) AS size,
    avg(gap) FILTER (WHERE place = 2) OVER (PARTITION BY shape) AS usual_margin
  FROM shaped
),
grid AS (SELECT step, power(2, CAST(step AS DOUBLE) / 6) AS factor FROM (SELECT unnest(generate_series(-27, 9)) AS step)),
misses AS (
  SELECT
    shape, step, min(usual_margin * factor) AS t, min(length_power) AS l, min(spread_power) AS s,
    1 / sum(score.odds(-gap, 0, 1 / (usual_margin * factor)))
      - CAST(max(if(place = 1 AND is_right, size, 0)) + 1 AS DOUBLE) / (max(size) + 2) AS miss
  FROM sized
  CROSS JOIN grid
  WHERE usual_margin > 1e-9
  GROUP BY shape, step, doc
),
best AS (
  SELECT min(t) AS t, min(l) AS l, min(s) AS s FROM misses GROUP BY shape, step ORDER BY sum(miss * miss), shape, step LIMIT 1
)
SELECT name, CASE name WHEN 'temperature' THEN t WHEN 'length_power' THEN l WHEN 'spread_power' THEN s ELSE 1 END AS value
FROM best
CROSS JOIN (VALUES ('temperature'), ('length_power'), ('spread_power'), ('is_calibrated')) AS names(name)
