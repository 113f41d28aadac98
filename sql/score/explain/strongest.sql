-- One row per document: the $n terms with the largest contributions either way, the strongest first.
-- Takes: contributions, n
SELECT doc, min_by({'term': term, 'contribution': contribution}, (-abs(contribution), term), $n) AS reasons
FROM input.contributions
GROUP BY doc
