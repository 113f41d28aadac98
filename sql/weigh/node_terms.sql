-- One row per term of the vocabulary and node that it occurred under.
WITH by_class AS (SELECT term, node, parent, count FROM weigh.term_counts() JOIN model.routes USING (class)),
summed AS (SELECT term, node, parent, sum(count) AS count FROM by_class GROUP BY term, node, parent)
SELECT * FROM either(CASE WHEN option.hierarchy THEN summed ELSE by_class END)
