-- One row that describes a model. One of format 1 has stored no version.
-- Takes: name, has_version
SELECT
  $name AS name,
  variant,
  (SELECT count(*) FROM model.observed_classes) AS classes,
  (SELECT CAST(sum(documents) AS BIGINT) FROM model.observed_classes) AS documents,
  (SELECT count(*) FROM model.vocabulary) AS terms,
  trained_at,
  source,
  CASE WHEN $has_version THEN version ELSE CAST(NULL AS VARCHAR) END AS version
FROM model.settings
