-- The probability that one text has a label, which must be one of the model's.
-- Takes: names, label, scored
SELECT
  CASE
    WHEN NOT list_contains($names, $label) THEN error(concat('The model has no label "', $label, '".'))
    ELSE ($scored).probabilities[list_position($names, $label)]
  END AS probability
