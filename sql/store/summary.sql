-- One row that describes a model. One of format 1 has stored no version.
-- Takes: name, has_version
SELECT
  $name AS name,
  variant,
  (SELECT count(*) FROM model.leaves) AS classes,
  CAST(CASE
    -- With several labels per text, one more row counts all the documents.
    WHEN (SELECT count(*) FROM model.observed_classes) > (SELECT count(*) FROM model.leaves)
      THEN (SELECT max(documents) FROM model.observed_classes)
    ELSE (SELECT sum(documents) FROM model.leaves)
  END AS BIGINT) AS documents,
  (SELECT count(*) FROM model.vocabulary) AS terms,
  trained_at,
  source,
  CASE WHEN $has_version THEN version ELSE CAST(NULL AS VARCHAR) END AS version
FROM model.settings
