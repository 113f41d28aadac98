-- The vocabulary, the classes, the tree that they hang in, and their priors. Every node of the tree
-- competes with its siblings in one classifier. Without a hierarchy, each class is a child of the
-- root, node 0.

-- One row per term that the model uses.
CREATE TABLE model.vocabulary AS
SELECT * FROM weigh.observed_vocabulary(model.observed_terms, model.observed_classes);

-- One row per class. Classes are numbered in the order that breaks ties.
CREATE TABLE model.leaves AS
WITH named AS (
  SELECT weigh.leaf(label) AS label, label AS path, weigh.parents(label) AS parents, documents, weight
  FROM model.observed_classes
  WHERE CASE WHEN option.multi_label THEN len(label) > 0 ELSE true END
)
SELECT CAST(row_number() OVER (ORDER BY weigh.label_order(label), label, parents) AS INTEGER) AS class, *
FROM named
ORDER BY class;

-- One row per class and level: the node that the way down to the class passes there.
CREATE TABLE model.routes AS
WITH numbered AS (
  SELECT class, depth, CAST(dense_rank() OVER (ORDER BY depth, first_class) AS INTEGER) AS node
  FROM weigh.steps(model.leaves)
)
SELECT class, depth, node, lag(node, 1, 0) OVER (PARTITION BY class ORDER BY depth) AS parent
FROM numbered;

-- One row per node: its documents and their weight, the total of its term counts, and
--   prior = its weight / the weight of it and its siblings, or of it and the documents without it
CREATE TABLE model.nodes AS
WITH totals AS (SELECT class, sum(count) AS total FROM weigh.term_counts() GROUP BY class),
-- A label that stands under several parents divides its prior among them.
given AS (
  SELECT label, any_value(value) / count(*) AS value FROM weigh.given(option.priors, model.leaves) GROUP BY label
),
sums AS (
  SELECT
    node,
    parent,
    sum(documents) AS documents,
    sum(weight) AS weight,
    coalesce(sum(total), 0) AS total,
    CASE
      WHEN option.prior_is_given THEN sum(given.value)
      WHEN option.prior_is_empirical THEN sum(weight)
      ELSE CAST(1 AS DOUBLE)
    END AS mass
  FROM model.routes
  JOIN model.leaves USING (class)
  LEFT JOIN totals USING (class)
  LEFT JOIN given ON CASE WHEN option.prior_is_given THEN given.label = leaves.label ELSE false END
  GROUP BY node, parent
)
SELECT
  node, parent, CAST(documents AS BIGINT) AS documents, weight, total,
  mass / CASE
    WHEN option.multi_label THEN CASE
      WHEN option.prior_is_empirical THEN multi_label.all_weight() ELSE 2
    END
    ELSE sum(mass) OVER (PARTITION BY parent)
  END AS prior,
  (SELECT count(*) FROM model.vocabulary) AS vocabulary_size
FROM sums
ORDER BY node;
