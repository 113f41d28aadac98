-- One row: how many of the given ids a model holds, and those that it does not.
SELECT
  count(kept_documents.doc) AS held,
  list(CAST(documents.doc AS VARCHAR) ORDER BY documents.doc) FILTER (WHERE kept_documents.doc IS NULL)
    AS unknown
FROM input.documents
LEFT JOIN model.kept_documents ON kept_documents.doc = documents.doc
