-- One row per class and level, with the first class that shares its node on that level.
SELECT
  class,
  depth,
  CASE
    WHEN depth > len(parents) THEN class
    ELSE min(class) OVER (PARTITION BY depth, parents[:depth])
  END AS first_class
FROM (SELECT class, parents, unnest(generate_series(1, $levels)) AS depth FROM input.classes)
