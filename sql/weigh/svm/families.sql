-- One row per parent, with the nodes that compete under it.
SELECT parent, list(node ORDER BY node) AS nodes FROM model.nodes GROUP BY parent ORDER BY parent
