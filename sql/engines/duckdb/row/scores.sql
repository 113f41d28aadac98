-- score/log_scores.sql within each row, as a list by class. A document with no text has no known_terms.
-- Takes: documents
WITH
-- A planner that takes the source for tiny, as it does any Arrow stream, would otherwise hold all of it.
padded AS (SELECT doc, actual, text FROM input.documents UNION ALL SELECT NULL, NULL, NULL FROM engine.no_rows()),
-- Unless the lookup is materialized, DuckDB 1.5 sees its groups and gives up the order of the rows.
-- And at the top of this query, it would take the lookup's one row for the size of the result.
found AS (
  WITH lookups AS MATERIALIZED (SELECT listed[1] AS lookup FROM engine.row.lookup() AS named(listed))
  SELECT doc, actual, text, lookup, engine.row.terms(lookup, text) AS terms FROM padded, lookups
)
SELECT
  doc, actual,
  CASE WHEN text IS NOT NULL THEN terms.known END AS known_terms,
  engine.row.log_scores(lookup, terms) AS log_scores
FROM found
