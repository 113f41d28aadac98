-- One row: whether the counts of some documents lie within a model's, and the model's within theirs.
WITH theirs AS (SELECT * FROM input.counts WHERE label IS NOT NULL),
ours AS (SELECT * FROM model.observed_classes UNION ALL BY NAME SELECT * FROM model.observed_terms),
sizes AS (
  SELECT
    coalesce(CASE WHEN $binary THEN NULL ELSE theirs.occurrences END, theirs.documents, 0) AS given,
    coalesce(CASE WHEN $binary THEN NULL ELSE ours.occurrences END, ours.documents, 0) AS learned,
    theirs.weight / ours.weight AS weight_ratio
  FROM theirs
  FULL JOIN ours ON ours.term IS NOT DISTINCT FROM theirs.term AND ours.label = theirs.label
)
SELECT
  bool_and(given <= learned AND coalesce(weight_ratio < 1 + 1e-9, true)) AS is_within,
  bool_and(given >= learned AND coalesce(weight_ratio > 1 - 1e-9, true)) AS covers
FROM sizes
