-- One row per term of one text: what it adds to the log score of a label, or else of the likeliest.
-- Takes: text, label
WITH given AS (SELECT CAST($label AS VARCHAR)),
documents AS (SELECT * FROM score.one_text($text)),
found AS (
  SELECT
    doc, min(wanted) AS wanted,
    min(class) FILTER (WHERE coalesce(count.names(wanted, label), wanted IS NULL AND place = 1)) AS winner
  FROM score.text_probabilities(documents)
  JOIN model.leaves USING (class)
  CROSS JOIN (SELECT * FROM given) AS named(wanted)
  GROUP BY doc
),
rivals AS (
  SELECT doc, winner
  FROM found
  WHERE CASE WHEN winner IS NULL THEN error(concat('The model has no label "', wanted, '".')) ELSE true END
)
SELECT term, count, contribution
FROM score.contributions(documents, rivals)
ORDER BY abs(contribution) DESC, term
