-- One row that describes a model.
-- Takes: name
SELECT
  $name AS name,
  variant,
  (SELECT count(*) FROM model.observed_classes) AS classes,
  (SELECT CAST(sum(documents) AS BIGINT) FROM model.observed_classes) AS documents,
  (SELECT count(*) FROM model.vocabulary) AS terms,
  trained_at,
  source
FROM model.settings
