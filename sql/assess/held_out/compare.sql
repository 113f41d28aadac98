-- One row: whether the counts of some documents lie within a model's, whether they cover them,
-- and what share of the model's term counts they match exactly. Classes of equal size prove nothing.
-- Takes: counts
WITH sides AS (
  SELECT true AS is_given, term, label, count, occurrences, documents, weight FROM input.counts
  UNION ALL
  SELECT false, term, label, count, occurrences, documents, weight FROM store.counts()
),
measures AS (
  SELECT
    is_given, term, label,
    CASE WHEN option.binary THEN documents ELSE coalesce(occurrences, documents) END AS size,
    -- A TF-IDF sum depends on all the other documents, so it cannot be compared.
    coalesce(weight, CASE WHEN option.tfidf THEN 0 ELSE count END) AS weight
  FROM sides
  WHERE label IS NOT NULL
),
sizes AS (
  SELECT
    term,
    sum(if(is_given, size, 0)) AS given,
    sum(if(is_given, 0, size)) AS learned,
    sum(if(is_given, weight, 0)) AS given_weight,
    sum(if(is_given, 0, weight)) AS learned_weight
  FROM measures
  GROUP BY term, label
)
SELECT
  bool_and(given <= learned AND given_weight <= learned_weight * (1 + 1e-9)) AS is_within,
  bool_and(given >= learned AND given_weight >= learned_weight * (1 - 1e-9)) AS covers,
  CAST(coalesce(sum(learned) FILTER (WHERE term IS NOT NULL AND given = learned), 0) AS DOUBLE)
    / sum(learned) FILTER (WHERE term IS NOT NULL) AS matched
FROM sizes
