-- count/term_counts.sql for TF-IDF without a window. A document's length goes into its weight,
-- and a term's IDF is applied once, to its sum.
-- Takes: documents, doc_terms
WITH vocabulary AS MATERIALIZED (SELECT term, idf FROM count.vocabulary(input.documents, input.doc_terms)),
lengths AS (
  SELECT doc, count.fast.norm(count.value(count, idf)) AS length
  FROM input.doc_terms
  JOIN engine.build_side(vocabulary) USING (term)
  GROUP BY doc
),
scaled AS (
  SELECT doc, label, weight / length AS weight FROM input.documents LEFT JOIN lengths USING (doc)
),
labelled AS (
  SELECT term, count, label, weight FROM input.doc_terms JOIN engine.build_side(scaled) USING (doc)
)
SELECT term, label, count * idf AS count, occurrences, documents
FROM count.fast.term_counts(labelled) AS sums
LEFT JOIN vocabulary USING (term)
