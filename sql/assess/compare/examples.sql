-- count/examples.sql in the shape of evaluate/examples.sql, with the text that one model reads.
-- Takes: examples, text
SELECT doc, $text AS text, weigh.leaf(label) AS label, CAST(weigh.parents(label) AS VARCHAR[]) AS above, is_usable
FROM input.examples
