-- One row per text and label, for $size texts drawn by their hash. Its weight is the number of its copies.
-- Takes: examples, size
WITH draws AS (SELECT DISTINCT md5(text) AS draw FROM input.examples WHERE strlen(text) < 100000 ORDER BY draw LIMIT $size)
SELECT text, label, draw, count(*) AS weight FROM input.examples JOIN draws ON draw = md5(text) GROUP BY text, label, draw
