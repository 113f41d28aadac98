-- One row per class for one text, the winner first.
SELECT label AS class_label, log_score, probability, input.if_hierarchy(class_path := path)
FROM model.leaves
LEFT JOIN input.probabilities USING (class)
ORDER BY place, class
