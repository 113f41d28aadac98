-- One row each time that a term occurs in a document. The collation "C" keeps terms apart that a
-- session's default collation would take for equal.
-- Takes: documents
SELECT doc, unnest(tokenize.terms(text)) COLLATE "C" AS term, 1 AS count
FROM input.documents
