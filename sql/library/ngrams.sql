-- tokenize/ngrams.sql for sizes that only the running statement knows: $each_size lists those above 1.
-- Takes: items, has_singles, each_size, glue
SELECT
  $items AS items,
  flatten([
    CASE WHEN $has_singles THEN items ELSE items[1:0] END,
    flatten(list_transform($each_size, lambda size: list_transform(items[size:], lambda item, i:
      if(size = 2, items[i] || $glue || item, array_to_string(items[i:i + size - 1], $glue))
    )))
  ]) AS ngrams
