-- One row per class and level, with the first class that shares its node on that level.
-- Takes: classes
SELECT
  class,
  depth,
  CASE
    WHEN option.hierarchy
      THEN if(depth > len(parents), class, min(class) OVER (PARTITION BY depth, parents[1:depth]))
    ELSE class
  END AS first_class
FROM (SELECT class, parents, unnest(generate_series(1, option.levels)) AS depth FROM input.classes)
