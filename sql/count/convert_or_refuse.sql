-- A column in the type of a model's own, or an error.
SELECT
  CASE WHEN $column IS NOT NULL THEN coalesce(
    input.converted($column, $like),
    error('"' || CAST($column AS VARCHAR) || '" does not fit the model''s ' || typeof($like) || ' column ' || $name || '.')
  ) END AS converted
