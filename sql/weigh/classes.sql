-- The classes, the tree that they hang in, and their priors. Every node of the tree competes with
-- its siblings in one classifier. Without a hierarchy, each class is a child of the root, node 0.

-- One row per class. Classes are numbered in the order that breaks ties.
CREATE TABLE model.leaves AS
WITH named AS (
  SELECT input.leaf(label) AS label, label AS path, input.parents_of(label) AS parents, documents, weight
  FROM model.observed_classes
)
SELECT
  CAST(row_number() OVER (ORDER BY input.sort_key(label), label, parents) AS INTEGER) AS class, *
FROM named
ORDER BY class;

-- One row per class and level: the node that the way down to the class passes there.
CREATE TABLE model.routes AS
WITH leaves AS (SELECT * FROM model.leaves),
numbered AS (
  SELECT class, depth, CAST(dense_rank() OVER (ORDER BY depth, first_class) AS INTEGER) AS node
  FROM input.steps(leaves, $levels)
)
SELECT class, depth, node, lag(node, 1, 0) OVER (PARTITION BY class ORDER BY depth) AS parent
FROM numbered;

-- One row per term of the vocabulary and class that it occurred in.
CREATE VIEW model.term_counts AS
SELECT term, leaves.label, count, class
FROM model.observed_terms
JOIN model.leaves ON leaves.path = observed_terms.label
WHERE CASE WHEN $prunes THEN term IN (SELECT term FROM model.vocabulary) ELSE true END;

-- One row per term and node that it occurred under.
CREATE VIEW model.node_terms AS
SELECT term, node, parent, sum(count) AS count
FROM model.term_counts
JOIN model.routes USING (class)
GROUP BY term, node, parent;

-- One row per node: its documents and their weight, the total of its term counts, and
--   prior = its weight / the weight of it and its siblings
CREATE TABLE model.nodes AS
WITH totals AS (SELECT class, sum(count) AS total FROM model.term_counts GROUP BY class),
-- A label that stands under several parents divides its prior among them.
given AS (SELECT label, any_value(value) / count(*) AS value FROM input.given_priors GROUP BY label),
sums AS (
  SELECT
    node,
    parent,
    sum(documents) AS documents,
    sum(weight) AS weight,
    coalesce(sum(total), 0) AS total,
    CASE
      WHEN $prior_is_given THEN sum(given.value)
      WHEN $prior_is_empirical THEN sum(weight)
      ELSE 1
    END AS mass
  FROM model.routes
  JOIN model.leaves USING (class)
  LEFT JOIN totals USING (class)
  LEFT JOIN given USING (label)
  GROUP BY node, parent
)
SELECT
  node, parent, CAST(documents AS BIGINT) AS documents, weight, total,
  mass / sum(mass) OVER (PARTITION BY parent) AS prior,
  (SELECT count(*) FROM model.vocabulary) AS vocabulary_size
FROM sums
ORDER BY node;

-- One row per class, for people to read.
CREATE VIEW model.classes AS
WITH priors AS (
  SELECT class, product(prior) AS prior FROM model.routes JOIN model.nodes USING (node) GROUP BY class
)
SELECT label, documents, prior, weight, class, input.if_hierarchy(path)
FROM model.leaves
JOIN priors USING (class)
ORDER BY class;
