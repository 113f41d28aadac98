-- tokenize/ngrams.sql by Trino's own function.
-- Takes: items, has_singles, each_size, glue
SELECT flatten([CASE WHEN $has_singles THEN $items END, input.each_size(runs($items, this.size, $glue))]) AS ngrams
