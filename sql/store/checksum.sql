-- One value, the same in every engine, that changes where the rows of a model's table are edited.
-- Takes: rows
SELECT CAST(sum(
  CASE
    WHEN term IS NULL THEN md5_number_lower(concat_ws(
      ' ', kind, name, class, regexp_replace(CAST(label AS VARCHAR), '\.0+$', ''), text, store.rounded(coalesce(value, 0))
    ))
    ELSE strlen(term) + abs(store.rounded(coalesce(value, 0)))
  END % 1000003
) AS DOUBLE) AS checksum
FROM input.rows
WHERE kind <> 'probe' AND coalesce(name, '') NOT IN ('checksum', 'model_rows')
