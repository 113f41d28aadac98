-- One row per level of the labels.
SELECT ($level_names)[part] AS level, accuracy, macro_f1 FROM input.metrics($tallies) ORDER BY part
