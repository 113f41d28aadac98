-- One row per part of an evaluation.
SELECT
  part,
  sum(hits) / sum(support) AS accuracy,
  avg(f1) AS macro_f1,
  CAST(sum(support) AS BIGINT) AS documents
FROM input.tallies
GROUP BY part
