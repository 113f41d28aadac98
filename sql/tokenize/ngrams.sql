-- Each run of neighbouring items, for each size, with $glue between the items.
SELECT
  $items AS items,
  flatten([input.each_size(
    CASE
      WHEN $is_single THEN items
      ELSE list_transform(items[$size:], lambda item, i:
        concat_ws($glue, input.each_offset(items[i + $offset]))
      )
    END
  )]) AS ngrams
