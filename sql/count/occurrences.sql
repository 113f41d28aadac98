-- One row each time that a term occurs in a document.
SELECT doc, unnest(input.terms(text)) AS term, 1 AS count
FROM input.documents
