-- How often each label is hit, missed (no `predicted`) or wrongly added (no `actual`), by part.
-- Class 0 stands for a document's whole list, which is hit if it is exactly right.
-- Takes: decisions
WITH cells AS (
  SELECT part, actual, predicted, unnest(list_distinct([0] || actual || predicted)) AS class FROM input.decisions
)
SELECT
  part,
  CASE WHEN class = 0 OR list_contains(cells.actual, class) THEN class END AS actual,
  CASE
    WHEN if(class = 0, list_sort(cells.actual) = list_sort(cells.predicted), list_contains(cells.predicted, class)) THEN class
  END AS predicted,
  count(*) AS count
FROM cells
GROUP BY 1, 2, 3
