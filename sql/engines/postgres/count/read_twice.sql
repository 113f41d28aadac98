-- count/read_twice.sql with each row's label worked out once. Without unnest() the planner would merge
-- that into the query that splits the text, and repeat it for each word.
-- Takes: examples, per_document, per_term
WITH examples AS NOT MATERIALIZED (SELECT *, unnest([0]) AS sqlnb_once FROM input.examples),
usable AS NOT MATERIALIZED (SELECT * FROM examples WHERE label IS NOT NULL)
SELECT * FROM input.per_document(examples)
UNION ALL BY NAME
SELECT * FROM input.per_term(usable)
