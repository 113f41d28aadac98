-- One row per document, with its label in the shape that evaluate/actuals.sql reads.
-- Takes: documents
SELECT doc, weigh.leaf(label) AS label, weigh.parents(label) AS above, true AS is_usable
FROM input.documents
