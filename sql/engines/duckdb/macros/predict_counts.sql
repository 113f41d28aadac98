-- One row per document of a (doc, term, count) table, with its prediction.
WITH arguments AS MATERIALIZED (SELECT $doc, $term, $count FROM query_table($source)),
counts AS (
  SELECT * FROM (SELECT * FROM arguments) AS named(doc, term, count)
  WHERE input.check_quotes(arguments) AND $model_is_ours AND $arguments_are_valid AND CASE
    WHEN doc IS NULL THEN error('A row of counts has no document.')
    WHEN input.is_bad_count(count) THEN error('A count is negative or not finite.')
    ELSE true
  END
),
documents AS (SELECT DISTINCT doc, CAST(NULL AS INTEGER) AS actual FROM counts),
doc_terms AS (SELECT * FROM input.summed_counts(counts))
SELECT COLUMNS(lambda name: name <> 'candidates' OR $top_k IS NOT NULL)
FROM input.predictions(documents, doc_terms)
ORDER BY doc
