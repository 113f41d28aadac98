-- The items of a list of numbers, less the first of each. Searching a short list is quicker than sorting it.
-- Takes: numbers
SELECT
  CASE
    WHEN len($numbers) <= 150 THEN list_filter($numbers, lambda number, i: list_position($numbers, number) < i)
    ELSE list_transform([list_sort($numbers)], lambda sorted: list_filter(sorted, lambda number, i: sorted[i - 1] = number))[1]
  END AS repeats
