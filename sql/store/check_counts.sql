-- One row with what would keep counts from making a model.
-- Takes: counts
WITH observed AS (SELECT * FROM input.counts WHERE term IS NULL AND label IS NOT NULL),
classes AS (SELECT * FROM observed WHERE CASE WHEN option.multi_label THEN len(label) > 0 ELSE true END),
terms AS NOT MATERIALIZED (SELECT * FROM input.counts WHERE term IS NOT NULL),
labels AS (SELECT weigh.leaf(label) AS label FROM classes),
given AS (SELECT * FROM weigh.given(option.priors, labels))
SELECT
  count(*) AS classes,
  min(CAST(weigh.leaf(label) AS VARCHAR)) FILTER (WHERE weight = 0) AS weightless,
  EXISTS (SELECT * FROM terms) AS has_terms,
  CASE WHEN option.prunes_by_documents THEN EXISTS (SELECT * FROM weigh.observed_vocabulary(terms, observed)) END
    AS has_vocabulary,
  CASE WHEN option.multi_label THEN (SELECT count(*) FROM weigh.observed_vocabulary(terms, observed)) END AS terms,
  CASE WHEN option.prior_is_given THEN (SELECT list(key) FROM given) END AS priors_used,
  CASE WHEN option.prior_is_given THEN (
    SELECT list(CAST(label AS VARCHAR) ORDER BY label)
    FROM labels
    WHERE NOT EXISTS (SELECT * FROM given WHERE given.label = labels.label)
  ) END AS without_prior
FROM classes
