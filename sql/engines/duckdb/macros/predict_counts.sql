-- One row per document of a (doc, term, count) table, with its prediction.
-- Takes: source, doc, term, count, top_k, min_probability, min_probabilities, otherwise
WITH arguments AS MATERIALIZED (SELECT $doc, $term, $count FROM query_table($source)),
counts AS (
  SELECT * FROM (SELECT * FROM arguments) AS named(doc, term, count)
  WHERE engine.macros.check_quotes(arguments) AND engine.check_model() AND CASE
    WHEN doc IS NULL THEN error('A row of counts has no document.')
    WHEN count.is_bad_count(count) THEN error('A count is negative or not finite.')
    ELSE true
  END
),
documents AS (SELECT DISTINCT doc, CAST(NULL AS INTEGER) AS actual FROM counts),
doc_terms AS (SELECT * FROM count.summed_counts(counts))
SELECT *
FROM engine.macros.predictions(
  score.term_decisions(documents, doc_terms, $top_k), (SELECT $min_probability, $min_probabilities), $top_k, $otherwise
)
ORDER BY doc
