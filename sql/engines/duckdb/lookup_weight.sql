-- weigh/weights.sql for the term with a $number in lookup.sql, and one node, from sparse weights.
SELECT
  ($lookup).scales[$node] * (
    ($lookup).bases[$node]
    + coalesce(input.hash_get(($lookup).weights, ($number, CAST($node AS INTEGER))), 0)
    + CASE
      WHEN $complement
        THEN coalesce(input.hash_get(($lookup).weights, ($number, -($lookup).parents[$node])), 0)
      ELSE 0
    END
  ) AS weight
