-- A list of one value, which holds the whole model, for scoring within a row. A scalar macro cannot
-- join: a subquery would group by the whole text once per term, which is quadratic in its length.
WITH listed AS MATERIALIZED (
  SELECT list(entry) AS entries
  FROM either(CASE WHEN option.dense THEN model.dense_weights ELSE model.vocabulary END) AS entry
),
numbers AS (
  SELECT unnest(entries).term COLLATE "C" AS key, CAST(generate_subscripts(entries, 1) AS BIGINT) AS value FROM listed
),
-- A lift that siblings share is filed under the number of their parent, negated.
lifts AS (
  SELECT (numbers.value, coalesce(node, -parent)) AS key, lift AS value
  FROM model.term_weights
  JOIN numbers ON numbers.key = term
)
SELECT [struct_insert(
  arrays,
  calibration := calibration,
  numbers := engine.hash_table(numbers),
  idfs := CASE WHEN option.tfidf THEN list_transform(entries, lambda entry: entry.idf) END,
  weights := CASE
    WHEN option.dense THEN [each.node(list_transform(entries, lambda entry: struct_extract(entry, this.column_name)))]
    ELSE engine.hash_table(lifts)
  END
)]
FROM listed, model.arrays, model.calibration
WHERE engine.check_model()
