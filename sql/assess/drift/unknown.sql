-- One row per part of the documents: their length, and the terms in them that the model has never seen.
-- A term that occurred once in training would have been unknown without its document. So the share of
-- those is what to expect of the unknown terms that occur once in a new one (Good and Turing).
-- Takes: documents, parts, seen
WITH training AS (
  SELECT
    CAST((SELECT sum(documents) FROM model.leaves) AS DOUBLE) AS learned,
    sum(occurrences) AS occurrences,
    count(*) FILTER (WHERE occurrences = 1) / sum(occurrences) AS usual_single_share,
    coalesce(sum(occurrences) FILTER (WHERE coalesce(documents, occurrences) = 1), 0) / sum(occurrences) AS usual_unknown_share
  FROM input.seen
),
-- The known terms of a document share one row.
counts AS MATERIALIZED (
  SELECT doc, CASE WHEN seen.term IS NULL THEN found.term END AS term, CAST(count(*) AS DOUBLE) AS count
  FROM either(CASE
    WHEN option.binary_weighting THEN count.doc_terms(input.documents) ELSE count.occurrences(input.documents)
  END) AS found
  LEFT JOIN engine.build_side((SELECT term FROM input.seen)) AS seen ON seen.term = found.term
  GROUP BY 1, 2
),
lengths AS (
  SELECT
    doc, sum(count) AS terms, sum(if(term IS NULL, 0, count)) AS unknown_terms,
    sum(if(term IS NOT NULL AND count = 1, count, 0)) AS singles
  FROM counts
  GROUP BY doc
),
sums AS (
  SELECT
    part, CAST(count(*) AS DOUBLE) AS size, coalesce(sum(terms), 0) AS terms, coalesce(sum(terms * terms), 0) AS terms_squared,
    sum(unknown_terms) AS unknown_terms, sum(singles) / sum(terms) AS single_share,
    sum(singles * singles) AS singles_squared, sum(singles * terms) AS singles_by_terms
  FROM input.parts
  LEFT JOIN lengths USING (doc)
  GROUP BY part
),
new AS (SELECT part, term, count(*) AS documents FROM counts JOIN input.parts USING (doc) WHERE term IS NOT NULL GROUP BY part, term),
commonest AS (SELECT part, min_by(term, (-documents, term), 10) AS new_terms FROM new GROUP BY part)
SELECT
  part, unknown_terms / nullif(terms, 0) AS unknown_share, coalesce(new_terms, []) AS new_terms, single_share, usual_single_share,
  usual_unknown_share,
  -- Of a ratio of sums over documents. One long text full of codes makes it large, and so proves little.
  sqrt(greatest(singles_squared - 2 * single_share * singles_by_terms + power(single_share, 2) * terms_squared, 0))
    / nullif(terms, 0) AS single_error,
  assess.drift.rise(terms, terms_squared, size, occurrences, learned) AS length_rise
FROM sums
CROSS JOIN training
LEFT JOIN commonest USING (part)
