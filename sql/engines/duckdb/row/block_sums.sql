-- blocks/sums.sql for one text and one block, from the terms that have a lift in that block.
-- Takes: lookup, numbers, term_values, block
SELECT
  list_transform($numbers, lambda number: engine.hash_get(($lookup).positions, ($block << 32) + number)) AS looked_up,
  list_filter(looked_up, lambda position: position IS NOT NULL) AS positions,
  list_filter($term_values, lambda value, i: looked_up[i] IS NOT NULL) AS term_values,
  list_transform(($lookup).weights, lambda weights:
    list_inner_product(term_values, list_transform(positions, lambda position: weights[position]))
  ) AS sums
