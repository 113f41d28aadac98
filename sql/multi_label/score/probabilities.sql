-- One row per document and label, with its own probability and its place, the likeliest first.
-- Takes: class_odds
SELECT
  doc, class, log_score, known_terms,
  multi_label.probability(log_odds) AS probability,
  row_number() OVER (PARTITION BY doc ORDER BY log_odds DESC, class) AS place
FROM input.class_odds
