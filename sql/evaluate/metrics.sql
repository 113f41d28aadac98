-- One row per part of an evaluation.
SELECT part, sum(hits) / sum(support) AS accuracy, avg(f1) AS macro_f1, sum(support) AS documents
FROM input.tallies
GROUP BY part
