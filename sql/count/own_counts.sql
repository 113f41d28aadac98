-- A user's own (doc, term, count) table, in the shape that read_once.sql gives to a source of text.
WITH examples AS MATERIALIZED (
  SELECT * FROM input.examples
  WHERE CASE
    WHEN CAST(count AS DOUBLE) < 0 OR NOT isfinite(CAST(count AS DOUBLE))
      THEN error('A count is negative or not finite.')
    ELSE true
  END
),
usable AS (SELECT * FROM examples WHERE label IS NOT NULL)
SELECT DISTINCT doc, label, weight FROM examples
UNION ALL BY NAME
SELECT * FROM input.summed_counts(usable)
