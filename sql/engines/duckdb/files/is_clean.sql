-- One row: whether DuckDB's reading of a text file needs no second look, and how many rows it has.
-- A clean file has no blank row, no repeated header, no label NULL, and no cell that may be rows
-- between two stray quotes. Any cell of several lines that cannot be rows shows that quotes are meant.
-- The cells are joined first, since a test per column takes time quadratic in the columns to plan.
WITH joined AS (
  SELECT concat_ws(chr(31), $cells) AS line, list_contains($labels, 'NULL') AS may_be_null FROM input.file
), rows AS (
  SELECT
    may_be_null OR regexp_full_match(line, '[\s\pZ\x1f]*')
      OR line = $header OR starts_with(line, chr(65279)) AS is_odd,  -- With a BOM.
    CASE WHEN NOT $trusts_quotes AND (contains(line, chr(10)) OR contains(line, chr(13))) THEN
      list_bool_and(list_transform(
        list_filter(string_split(line, chr(31)), lambda cell: contains(cell, chr(10)) OR contains(cell, chr(13))),
        lambda cell: contains(cell, $separator) AND NOT coalesce(regexp_matches(cell, $prose), false)
      ))
    END AS may_be_rows
  FROM joined
)
SELECT count(*) AS row_count, NOT coalesce(bool_or(is_odd) OR bool_and(may_be_rows), false) AS is_clean
FROM rows
