-- score/fast/text_scores.sql within each row. A document with no text has no known_terms.
-- Unless the lookup is materialized, DuckDB 1.5 sees its groups and gives up the order of the rows.
-- Takes: documents
WITH lookups AS MATERIALIZED (SELECT listed[1] AS lookup FROM engine.row.lookup() AS named(listed)),
found AS (SELECT doc, actual, text, lookup, engine.row.terms(lookup, text) AS terms FROM input.documents, lookups),
scored AS (SELECT *, engine.row.log_scores(lookup, terms) AS log_scores FROM found)
SELECT
  doc, actual,
  CASE WHEN text IS NOT NULL THEN terms.known END AS known_terms,
  each.class_column(log_scores[this.class])
FROM scored
