-- One value, the same in every engine, that changes where the rows of a model's table are edited.
-- Takes: rows
SELECT CAST(sum(md5_number_lower(concat_ws(
  ' ', kind, name, term, class, regexp_replace(CAST(label AS VARCHAR), '\.0+$', ''), text, store.rounded(coalesce(value, 0))
)) % 100000007) AS DOUBLE) AS checksum
FROM input.rows
WHERE kind <> 'probe' AND coalesce(name, '') NOT IN ('checksum', 'model_rows')
