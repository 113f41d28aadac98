-- A list of one value, which holds the whole model, for scoring within a row. A scalar macro cannot
-- join: a subquery would group by the whole text once per term, which is quadratic in its length.
WITH listed AS MATERIALIZED (SELECT list(entry) AS entries FROM input.terms AS entry),
numbers AS (
  SELECT unnest(list_transform(entries, lambda entry, i: {'key': entry.term, 'value': i}), max_depth := 2)
  FROM listed
),
-- A lift that siblings share is filed under the number of their parent, negated.
lifts AS (
  SELECT (numbers.value, coalesce(node, -parent)) AS key, lift AS value
  FROM model.term_weights
  JOIN numbers ON numbers.key = term
)
SELECT [struct_insert(
  arrays,
  temperature := temperature,
  length_power := length_power,
  numbers := input.hash_table(numbers),
  idfs := CASE WHEN $tfidf THEN list_transform(entries, lambda entry: entry.idf) ELSE 1 END,
  weights := CASE
    WHEN $dense THEN [input.each_node(list_transform(entries, lambda entry: struct_extract(entry, $column_name)))]
    ELSE input.hash_table(lifts)
  END
)]
FROM listed, model.arrays, model.calibration
WHERE $model_is_ours
