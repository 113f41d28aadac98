-- The items themselves if $has_singles, then each run of neighbouring items for each longer size,
-- with $glue between the items.
-- Takes: items, has_singles, each_size, glue
SELECT
  $items AS items,
  flatten([
    CASE WHEN $has_singles THEN items END,
    input.each_size(list_transform(items[this.size:], lambda item, i:
      concat_ws($glue, each.earlier(items[i + this.offset]), item)
    ))
  ]) AS ngrams
