-- One row: whether DuckDB's reading of a text file needs no second look, and how many rows it has.
-- A clean file has no blank row, no repeated header, and no cell that may be several rows between two
-- stray quotes. Any cell of several lines that cannot be rows shows that the quotes are meant.
WITH rows AS (
  SELECT
    least(input.each_cell($cell IS NULL OR regexp_full_match($cell, '[\s\pZ]*'))) AS is_blank,
    least(input.each_cell(
      $cell IS NOT DISTINCT FROM $heading OR starts_with($cell, chr(65279)) IS TRUE  -- A BOM.
    )) AS is_header,
    greatest(input.each_cell(
      CASE
        WHEN $trusts_quotes THEN NULL
        WHEN NOT contains($cell, chr(10)) AND NOT contains($cell, chr(13)) THEN NULL
        WHEN NOT contains($cell, $separator) THEN false
        ELSE NOT coalesce(regexp_matches($cell, $prose), false)
      END
    )) AS may_be_rows
  FROM input.file
)
SELECT
  count(*) AS row_count,
  NOT coalesce(bool_or(is_blank OR is_header) OR bool_and(may_be_rows), false) AS is_clean
FROM rows
