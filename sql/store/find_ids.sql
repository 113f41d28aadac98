-- One row: how many of the given ids a model holds, and the first few that it does not.
-- Takes: documents
WITH found AS (
  SELECT documents.doc, kept_documents.doc IS NOT NULL AS is_held
  FROM input.documents
  LEFT JOIN model.kept_documents ON kept_documents.doc = documents.doc
),
missing AS (SELECT doc FROM found WHERE NOT is_held ORDER BY doc LIMIT 5)
SELECT
  count(*) FILTER (WHERE is_held) AS held,
  (SELECT list(CAST(doc AS VARCHAR) ORDER BY doc) FROM missing) AS unknown
FROM found
