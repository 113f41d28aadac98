-- One row per id and term, with how often the term occurs in the rows that have that id.
WITH arguments AS (SELECT $doc, $text FROM query_table($source)),
documents AS (
  SELECT doc, CAST(text AS VARCHAR) AS text
  FROM (SELECT * FROM arguments) AS named(doc, text)
  WHERE input.check_quotes(arguments)
),
occurring AS (SELECT * FROM input.occurrences(documents))
SELECT * FROM input.doc_terms(occurring)
