-- score/log_scores.sql within the row of one text, with no join and no groups: its log score for each
-- class. $sums has, for each node, the inner product of values.sql and the weights that the engine has
-- looked up. Listing all those weights first would take a fifth longer.
-- Takes: arrays, sums, unknown_terms
SELECT
  list_transform($sums, lambda total, node:
    ($arrays).biases[node] + total
    + CASE WHEN option.smooth THEN $unknown_terms * ($arrays).bases[node] ELSE 0 END
  ) AS node_scores,
  CASE
    WHEN option.hierarchy
      THEN score.row.class_scores(node_scores, ($arrays).parents, ($arrays).families, ($arrays).routes)
    ELSE node_scores
  END AS log_scores
