-- read_once.sql for a source that is too large to hold, and is the same at each read.
-- Takes: examples, per_document, per_term
WITH examples AS NOT MATERIALIZED (SELECT * FROM input.examples),
usable AS NOT MATERIALIZED (SELECT * FROM examples WHERE label IS NOT NULL)
SELECT * FROM input.per_document(examples)
UNION ALL BY NAME
SELECT * FROM input.per_term(usable)
