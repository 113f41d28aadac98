-- One row: the size of a model's table of weights, were it dense.
SELECT count(*) AS nodes, (SELECT count(*) FROM model.leaves) AS classes, max(vocabulary_size) AS terms
FROM model.nodes
