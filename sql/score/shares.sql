-- One row per document and class, measured against the document's best class.
--   share = exp((log score - best log score) / temperature),  probability = share / sum of shares
-- Scoring twice holds a row per document in memory, where a window would hold every score.
WITH scores AS NOT MATERIALIZED (SELECT * FROM input.scores),
bests AS (SELECT doc, max(log_score) AS best FROM scores GROUP BY doc),
heated AS (
  SELECT doc, best, temperature, length_power FROM bests CROSS JOIN model.calibration
)
SELECT
  scores.*,
  input.gap(log_score, best) AS gap,
  exp((log_score - best) / input.temperature(temperature, length_power, known_terms)) AS share
FROM scores
JOIN heated USING (doc)
