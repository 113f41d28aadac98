-- A user's own (doc, term, count) rows, as one row per document and term that occurs in it.
SELECT doc, CAST(term AS VARCHAR) AS term, sum(CAST(count AS DOUBLE)) AS count
FROM input.counts
WHERE term IS NOT NULL AND CAST(count AS DOUBLE) > 0
GROUP BY doc, CAST(term AS VARCHAR)
