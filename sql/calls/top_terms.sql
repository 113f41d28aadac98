-- The first $n of each class's top terms.
SELECT * FROM model.top_terms WHERE rank <= $n
