-- For two classes: the chance that a document of the second gets a higher probability for it than
-- a document of the first does, with ties as a half. NULL for any other number of classes.
-- Takes: decisions
WITH steps AS (
  SELECT
    probability * CASE WHEN class = 2 THEN 1 ELSE coalesce(score.odds(-margin, 0, sharpness), 0) END
      AS second,
    count(*) FILTER (WHERE actual = 1) AS negatives,
    count(*) FILTER (WHERE actual = 2) AS positives
  FROM input.decisions
  WHERE (SELECT count(*) FROM model.leaves) = 2
  GROUP BY second
),
ranked AS (SELECT *, sum(negatives) OVER (ORDER BY second) - 0.5 * negatives AS beaten FROM steps)
SELECT CAST(sum(positives * beaten) AS DOUBLE) / nullif(sum(positives) * sum(negatives), 0) FROM ranked
