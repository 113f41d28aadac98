-- tokenize/ngrams.sql by reading shifted copies of the list in step. Finding an item of a list of
-- texts by its position takes as long as the list is.
SELECT
  $items AS items,
  flatten([input.each_size(
    CASE
      WHEN $is_single THEN items
      ELSE ARRAY(
        SELECT concat_ws($glue, input.each_offset(unnest(items[1 + $offset:len(items) - $size + 1 + $offset])))
      )
    END
  )]) AS ngrams
