-- One value that holds the whole model, for the scalar macros. They cannot join: a subquery would
-- group by the whole text once per term, which is quadratic in the text's length.
WITH terms AS MATERIALIZED (
  SELECT row_number() OVER () AS number, * FROM input.terms
),
numbers AS (SELECT term AS key, number AS value FROM terms),
-- A lift that siblings share is filed under the number of their parent, negated.
lifts AS (
  SELECT (number, coalesce(node, -parent)) AS key, lift AS value
  FROM model.term_weights
  JOIN terms USING (term)
)
SELECT struct_insert(
  arrays,
  temperature := temperature,
  length_power := length_power,
  numbers := input.hash_table(numbers),
  idfs := CASE WHEN $tfidf THEN (SELECT list(idf ORDER BY number) FROM terms) ELSE 1 END,
  weights := CASE
    WHEN $dense THEN (SELECT flatten(list([input.each_node($column)] ORDER BY number)) FROM terms)
    ELSE input.hash_table(lifts)
  END
)
FROM model.arrays, model.calibration
WHERE $model_is_ours
