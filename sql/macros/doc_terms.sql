-- One row per document of a table or view and term in it, with how often the term occurs there.
WITH arguments AS (SELECT $doc, $text FROM query_table($source)),
documents AS (
  SELECT doc, CAST(text AS VARCHAR) AS text
  FROM (SELECT * FROM arguments) AS named(doc, text)
  WHERE input.check_quotes(arguments)
)
SELECT * FROM input.doc_terms(documents)
