-- One row per label: its documents, and the sum of their weights, from which its prior comes.
-- Takes: documents
SELECT label, count(*) AS documents, sum(weight) AS weight,
  count(*) FILTER (WHERE weight IS NULL OR weight < 0 OR NOT isfinite(weight)) AS bad_weights
FROM input.documents
GROUP BY label
