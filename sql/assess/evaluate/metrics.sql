-- One row per part of an evaluation.
-- Takes: tallies
SELECT
  part,
  sum(hits) / sum(support) AS accuracy,
  avg(f1) AS macro_f1,
  2 * sum(hits) / sum(support + predicted) AS micro_f1,
  CAST(sum(support) AS BIGINT) AS documents
FROM input.tallies
GROUP BY part
