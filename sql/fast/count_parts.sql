-- count/term_counts.sql without going through (doc, term, count), for values that are all 1:
-- one row per label and part that the documents are split into.
SELECT
  term,
  label,
  CASE WHEN $weighted THEN sum(weight) ELSE CAST(count(*) AS DOUBLE) END AS count,
  CAST(count(*) AS DOUBLE) AS occurrences,
  CASE WHEN $binary THEN count(*) ELSE CAST(NULL AS BIGINT) END AS documents
FROM (SELECT label, weight, unnest(input.parts(text)) AS term FROM input.documents)
GROUP BY term, label
