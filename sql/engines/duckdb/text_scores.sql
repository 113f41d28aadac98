-- For the text_values.sql of one text, its log score for each class.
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
  input.log_scores(lookup, sums, text.unknown_terms) AS log_scores
