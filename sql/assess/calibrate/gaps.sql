-- One row per document and class. `target` says whether the winner was right, but
-- stops short of 0 and 1, so that a sample without errors does not ask for infinite sharpness.
-- Takes: scores, calibration
WITH class_odds AS MATERIALIZED (SELECT * FROM score.class_odds(input.scores, input.calibration)),
decisions AS (
  SELECT
    doc, margin,
    CAST(CAST(class = actual AS INTEGER) * count(*) OVER () + 1 AS DOUBLE) / (count(*) OVER () + 2) AS target
  FROM score.decisions(class_odds, NULL)
)
SELECT doc, known_terms, spread, gap, margin, target
FROM class_odds
JOIN decisions USING (doc)
WHERE margin IS NOT NULL
