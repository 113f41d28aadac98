-- The probability that one text has a label, which must be one of the model's.
-- Takes: label, scores
SELECT CASE
  WHEN count(*) = 0 AND $label IS NOT NULL THEN error(concat('The model has no label "', $label, '".'))
  ELSE sum(probability)
END
FROM input.scores
WHERE count.names($label, class_label)
