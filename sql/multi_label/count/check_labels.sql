-- count/check_labels.sql for the items of lists.
-- Takes: class_counts
WITH items AS (SELECT [unnest(label)] AS label, documents FROM input.class_counts)
SELECT * FROM count.check_labels((SELECT label, sum(documents) AS documents FROM items GROUP BY label))
