-- The settings that make the winners' probabilities say how often they are right: the temperature of a grid with
-- the least squared miss. The target stops short of 0 and 1, so a sample without errors asks for no certainty.
-- TF-IDF has divided by a text's length already, so there the sharpness does not fall with it.
-- Takes: scores
WITH gaps AS (
  SELECT
    scores.doc, scores.node = held.node AS is_right,
    (max(log_score) OVER (PARTITION BY scores.doc) - log_score)
      * score.sharpness(1, CASE WHEN option.tfidf THEN 0 ELSE 0.5 END, 0, known_terms, 1) AS gap,
    row_number() OVER (PARTITION BY scores.doc ORDER BY log_score DESC, scores.node) AS place
  FROM input.scores
  JOIN model.held ON held.doc = scores.doc
),
sized AS (
  SELECT
    *,
    count(CASE WHEN place = 1 THEN 1 END) OVER () AS size,
    avg(gap) FILTER (WHERE place = 2) OVER () AS usual_margin
  FROM gaps
),
grid AS (SELECT unnest(generate_series(-40, 16)) AS step),
tried AS (SELECT *, usual_margin * power(2, CAST(step AS DOUBLE) / 8) AS temperature FROM sized CROSS JOIN grid WHERE usual_margin > 1e-9),
misses AS (
  SELECT
    min(temperature) AS temperature, step,
    1 / sum(score.odds(-gap, 0, 1 / temperature))
      - CAST(max(if(place = 1 AND is_right, size, 0)) + 1 AS DOUBLE) / (max(size) + 2) AS miss
  FROM tried
  GROUP BY step, doc
),
best AS (SELECT min(temperature) AS temperature FROM misses GROUP BY step ORDER BY sum(miss * miss), step LIMIT 1)
SELECT
  name,
  CASE name WHEN 'temperature' THEN temperature WHEN 'length_power' THEN CASE WHEN option.tfidf THEN 0 ELSE 0.5 END ELSE 1 END
    AS value
FROM best
CROSS JOIN (VALUES ('temperature'), ('length_power'), ('is_calibrated')) AS names(name)
