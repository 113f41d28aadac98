-- library/drawn.sql in one reading. Trino plans this anew at each use, and allows a query 150 stages.
-- Takes: examples, size
SELECT text, label, md5(text) AS draw, count(*) AS weight
FROM input.examples
WHERE strlen(text) < 100000
GROUP BY text, label
ORDER BY draw, label
LIMIT $size
