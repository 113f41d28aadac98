-- What two queries give, from one pass over a source that may be costly or differ between reads.
-- The first sees every row, the second only those that can be learned from.
-- Takes: examples, per_document, per_term
WITH examples AS MATERIALIZED (SELECT * FROM input.examples),
usable AS NOT MATERIALIZED (SELECT * FROM examples WHERE label IS NOT NULL)
SELECT * FROM input.per_document(examples)
UNION ALL BY NAME
SELECT * FROM input.per_term(usable)
