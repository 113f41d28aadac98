-- For the terms.sql of one text, its log score for each class.
-- It is a file apart because each named step around a lambda slows that lambda down.
-- Takes: lookup, terms
SELECT
  $lookup AS lookup,
  $terms AS terms,
  score.row.values(terms.counts, list_select(lookup.idfs, terms.numbers)) AS term_values,
  CASE
    WHEN option.dense THEN list_transform(lookup.weights, lambda weights:
      list_inner_product(term_values, list_transform(terms.numbers, lambda number: weights[number]))
    )
    ELSE list_transform(lookup.bases, lambda base, node:
      list_inner_product(term_values, list_transform(terms.numbers, lambda number: weigh.weight(
        lookup.scales[node], base,
        engine.hash_get(lookup.weights, (number, -lookup.parents[node])),
        engine.hash_get(lookup.weights, (number, CAST(node AS INTEGER)))
      )))
    )
  END AS sums,
  score.row.log_scores(lookup, sums, terms.unknown) AS log_scores
