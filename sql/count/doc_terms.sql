-- One row per document and term in it: how often the term occurs there.
SELECT doc, term, count(*) AS count
FROM input.occurrences
GROUP BY doc, term
