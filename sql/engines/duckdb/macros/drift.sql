-- assess/drift/figures.sql for a table or view, with a row per value of $segment.
-- Takes: source, text, segment
WITH arguments AS (SELECT $text, $segment FROM query_table($source)),
given AS (
  SELECT * FROM (SELECT * FROM arguments) AS named(text, segment)
  WHERE engine.macros.check_quotes(arguments) AND engine.check_model()
),
examples AS MATERIALIZED (SELECT * FROM assess.drift.examples(given, tokenize.limited(CAST(text AS VARCHAR)), segment))
SELECT * FROM assess.drift.figures(examples) ORDER BY segment NULLS LAST
