-- count/term_counts.sql for TF-IDF without a window. A document's length goes into its weight,
-- and a term's IDF is applied once, to its sum.
WITH vocabulary AS MATERIALIZED (SELECT term, idf FROM input.vocabulary),
lengths AS (
  SELECT doc, sqrt(sum(input.value(count, idf) * input.value(count, idf))) AS length
  FROM input.doc_terms
  JOIN input.build_side(vocabulary) USING (term)
  GROUP BY doc
),
scaled AS (
  SELECT doc, label, weight / length AS weight FROM input.documents LEFT JOIN lengths USING (doc)
),
labelled AS (
  SELECT term, count, label, weight FROM input.doc_terms JOIN input.build_side(scaled) USING (doc)
)
SELECT term, label, count * idf AS count, occurrences, documents
FROM input.term_counts(labelled) AS sums
LEFT JOIN vocabulary USING (term)
