-- One row per node, with the factor at which a score of 1 against its siblings' -1 has odds of 199 to 1.
SELECT node, parent, prior, ln(199 * greatest(count(*) OVER (PARTITION BY parent) - 1, 1)) / 2 AS stretch
FROM model.nodes
