-- One row per term of one text: what it adds to the winner's lead over the runner-up.
-- Takes: text
WITH documents AS (SELECT * FROM score.one_text($text)),
rivals AS (
  SELECT doc, min(class) FILTER (WHERE place = 1) AS winner, min(class) FILTER (WHERE place = 2) AS loser
  FROM score.text_probabilities(documents)
  GROUP BY doc
)
SELECT term, count, contribution
FROM score.contributions(documents, rivals)
ORDER BY abs(contribution) DESC, term
