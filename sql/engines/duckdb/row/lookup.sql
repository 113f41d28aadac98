-- A list of one value, which holds the whole model, for scoring within a row. A scalar macro cannot
-- join: a subquery would group by the whole text once per term, which is quadratic in its length.
-- `weights` has a list per column of the dense weights, or else of blocks/lifts.sql. In the first a
-- term's number is its position. In the second, `positions` has that of each of its blocks.
WITH by_term AS MATERIALIZED (
  SELECT
    list(term) AS terms,
    CASE WHEN option.tfidf THEN list(idf) END AS idfs,
    CASE WHEN option.dense THEN [each.node(list(this.column))] END AS weights
  FROM either(CASE WHEN option.dense THEN model.dense_weights ELSE model.vocabulary END) AS entries
),
numbers AS (
  SELECT unnest(terms) COLLATE "C" AS key, CAST(generate_subscripts(terms, 1) AS BIGINT) AS value FROM by_term
),
by_block AS MATERIALIZED (
  SELECT list((CAST(block AS BIGINT) << 32) + value) AS keys, max(block) AS last_block, [each.lane(list(this.lane))] AS weights
  FROM engine.blocks.lifts(model.term_weights)
  JOIN numbers ON key = term
),
positions AS (SELECT unnest(keys) AS key, CAST(generate_subscripts(keys, 1) AS BIGINT) AS value FROM by_block),
joined AS (SELECT * FROM by_term, by_block)
SELECT [struct_insert(
  arrays,
  calibration := calibration,
  numbers := engine.hash_table(numbers),
  idfs := CASE WHEN option.tfidf THEN idfs END,
  weights := weights,
  last_block := CASE WHEN option.dense THEN NULL ELSE coalesce(last_block, 0) END,
  positions := CASE WHEN option.dense THEN NULL ELSE engine.hash_table(positions) END
)]
FROM either(CASE WHEN option.dense THEN by_term ELSE joined END) AS listed, model.arrays, model.calibration
WHERE engine.check_model()
