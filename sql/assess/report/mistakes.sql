-- One row for each of the $n commonest mistakes: its most confident example, and the words that
-- misled its documents most. A word that is everywhere, like "the", tells a reader little, so
--   blame = its pull toward the wrong class, summed * ln(documents / documents that hold it)
-- Takes: decisions, n, documents, doc_terms
WITH wrong AS (
  SELECT doc, class AS winner, actual AS loser, margin FROM input.decisions WHERE class <> actual
),
pairs AS (
  SELECT winner, loser, count(*) AS count, first(doc ORDER BY margin DESC, doc) AS doc
  FROM wrong
  GROUP BY winner, loser
  ORDER BY count DESC, loser, winner
  LIMIT $n
),
rivals AS MATERIALIZED (SELECT * FROM wrong SEMI JOIN pairs USING (winner, loser)),
texts AS MATERIALIZED (SELECT doc, text FROM input.documents SEMI JOIN rivals USING (doc)),
pulls AS (
  SELECT winner, loser, term, sum(contribution) AS pull
  FROM score.contributions(texts, rivals)
  JOIN rivals USING (doc)
  WHERE NOT starts_with(term COLLATE "C", 'C:')
  GROUP BY winner, loser, term
),
rarities AS (
  SELECT term, ln((SELECT CAST(count(*) AS DOUBLE) FROM input.documents) / count(*)) AS rarity
  FROM input.doc_terms
  SEMI JOIN pulls USING (term)
  GROUP BY term
),
causes AS (
  SELECT winner, loser, list(term ORDER BY pull * rarity DESC, term)[:6] AS terms
  FROM pulls
  JOIN rarities USING (term)
  WHERE pull > 0
  GROUP BY winner, loser
)
SELECT loser AS actual, winner AS predicted, count, coalesce(terms, []) AS terms, text
FROM pairs
JOIN texts USING (doc)
LEFT JOIN causes USING (winner, loser)
ORDER BY count DESC, loser, winner
