-- One row per document and class, with the class's probability and its place, the winner first.
-- Takes: class_odds
SELECT
  doc, class, log_score,
  odds / sum(odds) OVER (PARTITION BY doc) AS probability,
  row_number() OVER (PARTITION BY doc ORDER BY gap, class) AS place
FROM input.class_odds
