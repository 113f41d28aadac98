-- How often each class is predicted for each, with a part per level. Above the last level, the
-- first class under a node stands for the node.
-- Takes: decisions, labels
WITH pairs AS (SELECT actual, class, count(*) AS count FROM input.decisions GROUP BY actual, class),
flat AS (SELECT 1 AS part, actual, class AS predicted, count FROM pairs),
steps AS (SELECT * FROM weigh.steps(input.labels)),
by_level AS (
  SELECT truth.depth AS part, truth.first_class AS actual, guess.first_class AS predicted, count
  FROM pairs
  JOIN steps AS truth ON truth.class = pairs.actual
  JOIN steps AS guess ON guess.class = pairs.class AND guess.depth = truth.depth
)
SELECT * FROM either(CASE WHEN option.hierarchy THEN by_level ELSE flat END)
