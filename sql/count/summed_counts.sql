-- A user's own (doc, term, count) rows, as one row per document and term that occurs in it.
-- Takes: counts
SELECT doc, term, sum(count) AS count
FROM (SELECT doc, CAST(term AS VARCHAR) COLLATE "C" AS term, CAST(count AS DOUBLE) AS count FROM input.counts)
WHERE term IS NOT NULL AND count > 0
GROUP BY doc, term
