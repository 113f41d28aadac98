-- One row per document: whether a model's decision on its text is its label.
-- Takes: decisions, documents, leaves
SELECT documents.doc, leaves.path = documents.label AS is_right
FROM input.decisions
JOIN input.documents ON documents.original = decisions.doc
JOIN input.leaves USING (class)
