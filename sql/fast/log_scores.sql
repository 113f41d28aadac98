-- score/node_scores.sql for one text, from its $sums by node: its log score for each class.
SELECT
  $arrays AS arrays,
  list_transform($sums, lambda total, node:
    arrays.biases[node] + CASE WHEN $smooth THEN total + $unknown_terms * arrays.bases[node] ELSE total END
  ) AS node_scores,
  input.class_scores(node_scores, arrays.parents, arrays.families, arrays.routes) AS log_scores
