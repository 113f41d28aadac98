-- One row per document and class, with the class's probability and its place, the winner first.
SELECT
  doc, class, log_score,
  share / sum(share) OVER (PARTITION BY doc) AS probability,
  row_number() OVER (PARTITION BY doc ORDER BY gap, class) AS place
FROM input.shares
