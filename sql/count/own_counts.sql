-- A user's own (doc, term, count) table, in the shape that read_once.sql gives to a source of text.
-- Takes: examples
WITH examples AS MATERIALIZED (SELECT * FROM input.examples),
usable AS (SELECT * FROM examples WHERE label IS NOT NULL)
SELECT DISTINCT doc, label, weight FROM examples
UNION ALL BY NAME
SELECT doc, term, count FROM count.summed_counts(usable)
