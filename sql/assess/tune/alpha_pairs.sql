-- How often each class is predicted for each, with a part per position of alpha.
-- Takes: alphas, decisions
SELECT doc % $alphas AS part, actual, class AS predicted, count(*) AS count
FROM input.decisions
GROUP BY part, actual, class
