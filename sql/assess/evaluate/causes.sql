-- One row per document that has any: the five terms that pulled hardest toward its winner.
-- Takes: documents, rivals
SELECT doc, list(term ORDER BY -contribution, term)[:5] AS terms
FROM score.contributions(input.documents, input.rivals)
WHERE contribution > 0
GROUP BY doc
