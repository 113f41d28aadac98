-- One row per usable example, with the classes of its labels.
-- Takes: examples, actuals
SELECT doc, text, multi_label.classes(labels, spellings) AS actual
FROM input.examples, (SELECT list(spelling ORDER BY class) AS spellings FROM input.actuals)
WHERE is_usable
