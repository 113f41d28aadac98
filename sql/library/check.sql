-- One row: whether this engine gives the probe texts of an exported model the scores that they came with.
-- Takes: rows
WITH probes AS (SELECT name, text, class, value FROM input.rows WHERE kind = 'probe'),
documents AS (SELECT name AS doc, min(text) AS text, CAST(NULL AS INTEGER) AS actual FROM probes GROUP BY name),
misses AS (
  SELECT name, coalesce(abs(log_score - value) / greatest(abs(value), 1), 1) AS miss
  FROM probes
  LEFT JOIN library.text_scores(documents) AS scores ON doc = name AND scores.class = probes.class
)
SELECT
  CASE WHEN count(*) = 0 THEN error('The model has no probes. Only export writes them.') ELSE max(miss) < 1e-9 END AS passed,
  count(DISTINCT name) AS probes, max(miss) AS largest_error, min(CASE WHEN miss >= 1e-9 THEN name END) AS failed_probe
FROM misses
