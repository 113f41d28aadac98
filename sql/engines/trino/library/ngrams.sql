-- library/ngrams.sql by Trino's own function.
-- Takes: items, has_singles, each_size, glue
SELECT
  flatten([
    CASE WHEN $has_singles THEN $items ELSE ($items)[1:0] END,
    flatten(list_transform($each_size, lambda size: runs($items, size, $glue)))
  ]) AS ngrams
