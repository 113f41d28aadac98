-- score/log_scores.sql within the row of one text, with no join and no groups: its log score for each
-- class. $weights has a list per node, in the order of the text's $term_values.
-- Takes: arrays, term_values, weights, unknown_terms
SELECT
  $term_values AS term_values,
  list_transform($weights, lambda weights, node:
    ($arrays).biases[node]
    + list_inner_product(term_values, weights)
    + CASE WHEN option.smooth THEN $unknown_terms * ($arrays).bases[node] ELSE 0 END
  ) AS node_scores,
  CASE
    WHEN option.hierarchy
      THEN score.row.class_scores(node_scores, ($arrays).parents, ($arrays).families, ($arrays).routes)
    ELSE node_scores
  END AS log_scores
