-- Counts by a document's whole list of labels become counts by label. There `label` is a list that
-- the counted documents have all of: one label, or none, which stands for every document.
-- So the text is counted once, and what lies outside a label is the total less the label's own.
-- Takes: counts
WITH each_label AS (
  SELECT *, unnest(generate_series(0, len(label))) AS position FROM input.counts WHERE label IS NOT NULL
),
sums AS (
  SELECT
    term, label[position] AS item,
    sum(count) AS count, sum(occurrences) AS occurrences, CAST(sum(documents) AS BIGINT) AS documents,
    sum(weight) AS weight
  FROM each_label
  GROUP BY term, item
)
SELECT term, if(item IS NULL, [], [item]) AS label, count, occurrences, documents, weight FROM sums
