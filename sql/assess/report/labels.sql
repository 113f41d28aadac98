-- One row per document, with its label in the shape that evaluate/actuals.sql reads.
SELECT doc, input.leaf(label) AS label, input.parents_of(label) AS above, true AS is_usable
FROM input.documents
