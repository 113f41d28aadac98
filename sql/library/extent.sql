-- One row: of how many models a table has the settings, and whether it has all of a model's rows.
-- Takes: rows
SELECT
  count(*) FILTER (WHERE name = 'format_version') AS models,
  count(*) FILTER (WHERE kind = 'class') BETWEEN 1 AND count(*) FILTER (WHERE kind = 'bias')
    AND coalesce(max(CASE WHEN name = 'model_rows' THEN value END) = count(*) FILTER (WHERE kind NOT IN ('setting', 'probe')), true)
    AS has_all_rows
FROM input.rows
