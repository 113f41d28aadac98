-- fast/dense_scores.sql without a join or a group: one row per document, with a log score per class.
-- Unless the lookup is materialized, DuckDB 1.5 sees its groups and gives up the order of the rows.
WITH lookups AS MATERIALIZED (SELECT lookups[1] AS lookup FROM input.lookups AS listed(lookups)),
valued AS (
  SELECT doc, actual, text, lookup, input.text_values(lookup, text) AS text_values FROM input.documents, lookups
),
scored AS (SELECT *, input.text_scores(lookup, text_values) AS log_scores FROM valued)
SELECT
  doc, actual,
  CASE WHEN text IS NOT NULL THEN text_values.known_terms END AS known_terms,
  lookup.temperature, lookup.length_power, lookup.routes, lookup.members,
  input.each_class_column(log_scores[$class])
FROM scored
