-- One row per term of the vocabulary and node that it occurred under.
SELECT term, node, parent, sum(count) AS count
FROM weigh.term_counts()
JOIN model.routes USING (class)
GROUP BY term, node, parent
