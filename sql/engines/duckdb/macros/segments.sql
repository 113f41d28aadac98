-- assess/evaluate/segments.sql for a table or view.
-- Takes: source, text, label, segment, parents
SELECT unnest(segments, max_depth := 2)
FROM engine.macros.evaluation((SELECT $text, $label, $parents, $segment FROM query_table($source))) AS evaluated
