-- count/term_counts.sql without going through (doc, term, count), for values that are all 1:
-- one row per label and part that the documents are split into.
-- Takes: documents, parts
SELECT
  term,
  label,
  CASE WHEN option.weighted THEN sum(weight) ELSE CAST(count(*) AS DOUBLE) END AS count,
  CAST(count(*) AS DOUBLE) AS occurrences,
  CASE WHEN option.binary THEN count(*) ELSE CAST(NULL AS BIGINT) END AS documents
FROM (SELECT label, weight, unnest(input.parts(text)) COLLATE "C" AS term FROM input.documents)
GROUP BY term, label
