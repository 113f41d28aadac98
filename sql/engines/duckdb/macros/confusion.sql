-- assess/evaluate/confusion.sql for a table or view.
-- Takes: source, text, label, parents
SELECT unnest(confusion, max_depth := 2)
FROM engine.macros.evaluation((SELECT $text, $label, $parents, NULL FROM query_table($source))) AS evaluated
