-- One row per node, with what its scores are multiplied by. They lie near 1 and -1, of which a softmax
-- would make a winner among many look unlikely. This is about what calibration finds on most texts.
SELECT
  node, parent, prior,
  weight / sum(weight) OVER (PARTITION BY parent) AS share,
  1 + 1.25 * ln(count(*) OVER (PARTITION BY parent)) AS stretch
FROM model.nodes
