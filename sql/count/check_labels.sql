-- One row that tells labels from ids and from texts: how many there are, and how many words each has.
-- Takes: class_counts
WITH labels AS (
  SELECT CAST(weigh.leaf(label) AS VARCHAR) AS label, documents
  FROM input.class_counts
  WHERE label IS NOT NULL
)
SELECT
  count(*) AS classes,
  CAST(coalesce(sum(documents), 0) AS BIGINT) AS documents,
  avg(1 + length(label) - length(replace(label, ' ', ''))) AS words,
  min(left(label, 40)) AS example,
  min(CASE WHEN regexp_matches(label, '^[\[({][''"].*[''"],?[\])}]$') THEN left(label, 40) END) AS written_list
FROM labels
