-- One row per level of the labels.
-- Takes: tallies
SELECT (option.level_names)[part] AS level, accuracy, macro_f1
FROM assess.evaluate.metrics(input.tallies)
ORDER BY part
