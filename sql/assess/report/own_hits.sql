-- One row for each of some documents: whether the model's own decision on it is right.
-- Takes: decisions, documents
SELECT doc, class = actual AS is_right FROM input.decisions SEMI JOIN input.documents USING (doc)
