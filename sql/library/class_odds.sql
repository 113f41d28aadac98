-- score/class_odds.sql with a window, so that the scores are read only once.
-- Takes: scores, calibration
WITH bests AS (
  SELECT
    scores.*, max(log_score) OVER (PARTITION BY doc) AS best,
    score.sharpness(
      temperature, length_power, spread_power, known_terms,
      max(log_score) OVER (PARTITION BY doc) - avg(log_score) OVER (PARTITION BY doc)
    ) AS sharpness
  FROM input.scores
  CROSS JOIN input.calibration
)
SELECT *, score.gap(log_score, best) AS gap, score.odds(log_score, best, sharpness) AS odds FROM bests
