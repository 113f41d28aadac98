-- One row: whether the counts of some documents lie within a model's, whether they cover them,
-- and what share of the model's they match exactly.
WITH theirs AS (SELECT * FROM input.counts WHERE label IS NOT NULL),
ours AS (SELECT * FROM model.observed_classes UNION ALL BY NAME SELECT * FROM model.observed_terms),
sizes AS (
  SELECT
    coalesce(CASE WHEN $binary THEN NULL ELSE theirs.occurrences END, theirs.documents, 0) AS given,
    coalesce(CASE WHEN $binary THEN NULL ELSE ours.occurrences END, ours.documents, 0) AS learned,
    -- A TF-IDF sum depends on all the other documents, so it cannot be compared.
    coalesce(theirs.weight, CASE WHEN $tfidf THEN 0 ELSE theirs.count END, 0) AS given_weight,
    coalesce(ours.weight, CASE WHEN $tfidf THEN 0 ELSE ours.count END, 0) AS learned_weight
  FROM theirs
  FULL JOIN ours ON ours.term IS NOT DISTINCT FROM theirs.term AND ours.label = theirs.label
)
SELECT
  bool_and(given <= learned AND given_weight <= learned_weight * (1 + 1e-9)) AS is_within,
  bool_and(given >= learned AND given_weight >= learned_weight * (1 - 1e-9)) AS covers,
  coalesce(sum(learned) FILTER (WHERE given = learned), 0) / sum(learned) AS matched
FROM sizes
