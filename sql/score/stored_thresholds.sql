-- One row per class of a model with thresholds. No probability reaches the 2 of a label that has none.
SELECT class, label, coalesce(value, 2) AS threshold
FROM model.leaves
LEFT JOIN weigh.per_label(option.thresholds) USING (label)
