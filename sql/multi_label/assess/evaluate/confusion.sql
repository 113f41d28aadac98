-- One row per label that is actual or predicted: the documents by whether they have it and got it.
-- Takes: decisions, labels
SELECT
  label,
  CAST(hits AS BIGINT) AS true_positives,
  predicted - true_positives AS false_positives,
  support - true_positives AS false_negatives,
  (SELECT count(*) FROM input.decisions) - support - false_positives AS true_negatives
FROM assess.evaluate.tallies(assess.evaluate.level_pairs(input.decisions, input.labels))
JOIN input.labels USING (class)
ORDER BY class
