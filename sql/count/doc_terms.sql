-- One row per document and term in it: how often the term occurs there.
-- Takes: documents
SELECT doc, term, count(*) AS count
FROM count.occurrences(input.documents)
GROUP BY doc, term
