-- One row: how good the model is on a table or view, with $details the tables behind the figures.
-- Takes: source, text, label, parents, details
SELECT COLUMNS(lambda name:
  name <> 'segments' AND ($details OR name NOT IN ('per_class', 'confusion', 'levels', 'errors', 'thresholds'))
)
FROM engine.macros.evaluation((SELECT $text, $label, $parents, NULL FROM query_table($source)))
