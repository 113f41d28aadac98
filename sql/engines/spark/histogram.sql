-- Each of a list's terms once, with how often it occurs: the runs of the sorted list.
-- Takes: terms
SELECT
  list_sort($terms) AS sorted,
  list_filter(generate_series(1, len(sorted)), lambda i: sorted[i] IS DISTINCT FROM sorted[i + 1]) AS ends,
  list_transform(ends, lambda last, run: {'term': sorted[last], 'count': last - if(run = 1, 0, ends[run - 1])})
    AS counts
