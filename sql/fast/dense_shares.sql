-- score/shares.sql on one row per document. Arithmetic on columns takes half the time that it
-- does on lists, so the list is built only for a query that asks for it.
WITH bests AS (
  SELECT
    *,
    greatest(input.each_class($column), NULL) AS best,
    input.sharpness(temperature, length_power, known_terms) AS sharpness
  FROM input.scores
)
SELECT
  *,
  input.lowest_tie(best) AS lowest_tie,
  input.sum_over_classes(input.share($column, best, sharpness)) AS total,
  [input.each_class($column)] AS log_scores
FROM bests
