-- One row on DuckDB's reading of a text file: how many rows it has, whether a cell has several lines,
-- and whether it is free of blank rows, repeated headers (with or without a BOM) and labels "NULL".
-- The cells are joined first, since a test per column takes time quadratic in the columns to plan.
-- Takes: cells, labels, file, header
WITH rows AS (
  SELECT concat_ws(chr(31), $cells) AS line, list_contains($labels, 'NULL') AS has_null FROM input.file
)
SELECT
  count(*) AS row_count,
  bool_or(contains(line, chr(10)) OR contains(line, chr(13))) AS has_long_cell,
  NOT coalesce(bool_or(
    has_null OR regexp_full_match(line, '[\s\pZ\x1f]*') OR line = $header OR starts_with(line, chr(65279))
  ), false) AS is_clean
FROM rows
