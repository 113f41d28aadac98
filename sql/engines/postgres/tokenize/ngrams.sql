-- tokenize/ngrams.sql by reading shifted copies of the list in step. Finding an item of a list of
-- texts by its position takes as long as the list is.
-- Takes: items, has_singles, each_size, glue
SELECT
  $items AS items,
  flatten([
    CASE WHEN $has_singles THEN items END,
    input.each_size(ARRAY(SELECT concat_ws(
      $glue,
      unnest(items[1:len(items) - this.size + 1]),
      each.later(unnest(items[1 + this.offset:len(items) - this.size + 1 + this.offset]))
    )))
  ]) AS ngrams
