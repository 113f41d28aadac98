-- The columns of summary.sql, with no row.
SELECT
  '' AS name, '' AS variant, CAST(0 AS BIGINT) AS classes, CAST(0 AS BIGINT) AS documents,
  CAST(0 AS BIGINT) AS terms, CAST(NULL AS TIMESTAMP) AS trained_at, '' AS source
WHERE false
