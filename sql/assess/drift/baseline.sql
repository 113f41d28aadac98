-- One row per label that wins on held-out documents: how often, and the sum of its probabilities there.
-- If there are `learned` documents, the decisions number only the classes that those have.
-- Takes: decisions, learned
WITH classes AS (
  SELECT row_number() OVER (ORDER BY class) AS class, CAST(label AS VARCHAR) AS key
  FROM model.leaves
  WHERE CASE WHEN $learned THEN path IN (SELECT label FROM input.learned) ELSE true END
)
SELECT key, count(*) AS guesses, sum(probability) AS expected
FROM input.decisions
JOIN classes USING (class)
GROUP BY key
ORDER BY key
