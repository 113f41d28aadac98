-- One row per document that counts, with its class, or list of them, and a number that is quicker to join on. Weights
-- are scaled if their mean is under 1, where little would be learned, or so high that a FLOAT could overflow.
-- Takes: documents
WITH counted AS (SELECT doc, label, weight, avg(weight) OVER () AS mean FROM input.documents WHERE weight > 0)
SELECT
  CAST(row_number() OVER (ORDER BY doc) AS INTEGER) AS number, doc,
  CASE WHEN option.multi_label THEN multi_label.classes(counted.label, labels) ELSE class END AS class,
  counted.weight / mean * least(greatest(mean, 1), 1000) AS weight
FROM counted
JOIN either(CASE WHEN option.multi_label THEN (SELECT list(label ORDER BY class) AS labels FROM model.leaves) ELSE model.leaves END) AS leaves
  ON CASE WHEN option.multi_label THEN true ELSE leaves.path = counted.label END
