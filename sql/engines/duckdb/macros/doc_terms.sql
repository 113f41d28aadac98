-- One row per id and term, with how often the term occurs in the rows that have that id.
-- Takes: source, doc, text
WITH arguments AS (SELECT $doc, $text FROM query_table($source)),
documents AS (
  SELECT doc, tokenize.limited(CAST(text AS VARCHAR)) AS text
  FROM (SELECT * FROM arguments) AS named(doc, text)
  WHERE engine.macros.check_quotes(arguments)
)
SELECT * FROM count.doc_terms(documents)
