-- What is stored of a model, from the rows of its one table.
-- Takes: rows, classes

-- In the shape of count/counts.sql.
CREATE TABLE model.counts AS
SELECT term, classes.label, value AS count, occurrences, listed.documents, value AS weight
FROM input.rows AS listed
JOIN input.classes ON classes.class = listed.class
WHERE kind IN ('class', 'total', 'count');

CREATE TABLE model.node_weights AS
SELECT
  node, parent,
  max(CASE WHEN kind = 'bias' THEN value END) AS bias,
  max(CASE WHEN kind = 'base' THEN value END) AS base,
  max(CASE WHEN kind = 'scale' THEN value END) AS scale
FROM store.renumbered(input.rows, input.classes)
WHERE kind IN ('bias', 'base', 'scale')
GROUP BY node, parent;

CREATE TABLE model.term_weights AS
SELECT term, node, parent, value AS lift FROM store.renumbered(input.rows, input.classes) WHERE kind = 'lift';
