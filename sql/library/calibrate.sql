-- The settings that make the winners' probabilities say how often they are right: of a grid, the point with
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
sized AS (
  SELECT
    *,
    count(*) FILTER (WHERE place = 1) OVER () AS size,
    avg(gap * score.sharpness(1, 0.5, 0, known_terms, 1)) FILTER (WHERE place = 2) OVER () AS usual_margin
  FROM gaps
),
grid AS (SELECT unnest(generate_series(-40, 16)) AS step),
tried AS (SELECT *, usual_margin * power(2, step / 8.0) AS temperature FROM sized CROSS JOIN grid WHERE usual_margin > 0),
misses AS (
  SELECT
    min(temperature) AS temperature, step,
    1 / sum(score.odds(-gap, 0, score.sharpness(temperature, 0.5, 0, known_terms, 1)))
      - CAST(max(if(place = 1 AND is_right, size, 0)) + 1 AS DOUBLE) / (max(size) + 2) AS miss
  FROM tried
  GROUP BY step, doc
),
best AS (SELECT min(temperature) AS temperature FROM misses GROUP BY step ORDER BY sum(miss * miss), step LIMIT 1)
SELECT name, CASE name WHEN 'temperature' THEN temperature WHEN 'length_power' THEN 0.5 ELSE 1 END AS value
FROM best
CROSS JOIN (VALUES ('temperature'), ('length_power'), ('is_calibrated')) AS names(name)
