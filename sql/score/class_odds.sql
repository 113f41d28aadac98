-- One row per document and class, measured against the document's best class.
-- Scoring twice holds a row per document in memory, where a window would hold every score.
-- Takes: scores, calibration
WITH scores AS NOT MATERIALIZED (SELECT * FROM input.scores),
bests AS (
  SELECT doc, known_terms, max(log_score) AS best, max(log_score) - avg(log_score) AS spread
  FROM scores
  GROUP BY doc, known_terms
),
calibrated AS (
  SELECT doc, best, spread, score.sharpness(temperature, length_power, spread_power, known_terms, spread) AS sharpness
  FROM bests
  CROSS JOIN input.calibration
)
SELECT
  scores.*,
  spread,
  sharpness,
  score.gap(log_score, best) AS gap,
  score.odds(log_score, best, sharpness) AS odds
FROM scores
JOIN calibrated USING (doc)
