-- For the terms.sql of one text, its log score for each class.
-- It is a file apart because each named step around a lambda slows that lambda down.
-- Takes: lookup, terms
SELECT
  $lookup AS lookup,
  $terms AS terms,
  score.row.values(terms.counts, list_select(lookup.idfs, terms.numbers)) AS term_values,
  flatten(list_transform(range(lookup.last_block + 1), lambda block:
    engine.row.block_sums(lookup, terms.numbers, term_values, block)
  )) AS lifts,
  list_sum(list_append(term_values, 0)) AS total_value,
  CASE
    WHEN option.dense THEN list_transform(lookup.weights, lambda weights:
      list_inner_product(term_values, list_transform(terms.numbers, lambda number: weights[number]))
    )
    ELSE list_transform(lookup.bases, lambda base, node: weigh.weight(
      lookup.scales[node], base * total_value, lifts[len(lookup.bases) + 1 + lookup.parents[node]], lifts[node]
    ))
  END AS sums,
  score.row.log_scores(lookup, sums, terms.unknown) AS log_scores
