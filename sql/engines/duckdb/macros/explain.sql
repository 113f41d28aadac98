-- One row per term of one text: what it adds to the winner's lead over the runner-up.
WITH rivals AS (
  SELECT doc, min(class) FILTER (WHERE place = 1) AS winner, min(class) FILTER (WHERE place = 2) AS loser
  FROM input.probabilities
  GROUP BY doc
)
SELECT term, count, contribution
FROM input.contributions($documents, rivals)
ORDER BY abs(contribution) DESC, term
