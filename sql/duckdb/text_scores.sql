-- score/node_scores.sql for the text_values.sql of one text: its log score for each class.
-- It is a file apart because each named step around a lambda slows that lambda down.
SELECT
  $lookup AS lookup,
  $text_values AS text,
  CASE
    WHEN $dense THEN list_transform(lookup.weights, lambda weights:
      list_inner_product(text.term_values, list_transform(text.numbers, lambda number: weights[number]))
    )
    ELSE list_transform(lookup.biases, lambda bias, node: list_inner_product(
      text.term_values, list_transform(text.numbers, lambda number: input.weight(lookup, number, node))
    ))
  END AS sums,
  list_transform(sums, lambda total, node:
    lookup.biases[node] + CASE WHEN $smooth THEN total + text.unknown_terms * lookup.bases[node] ELSE total END
  ) AS node_scores,
  input.class_scores(node_scores, lookup.parents, lookup.families, lookup.routes) AS log_scores
