-- Multinomial Naive Bayes: a class draws each term of a document from its own distribution.
--   P(term | class) = (count + alpha) / (total + alpha * vocabulary size)
--   weight          = ln P(term | class)
--   bias            = ln P(class)

-- `base` is the weight of a term whose count is 0.
CREATE TABLE model.node_weights AS
SELECT
  node, parent,
  ln(prior) AS bias,
  ln(option.alpha / (total + option.alpha * vocabulary_size)) AS base,
  CAST(1 AS DOUBLE) AS scale
FROM model.nodes;

-- `lift` is what a count adds to that.
CREATE TABLE model.term_weights AS
SELECT term, node, parent, ln((count + option.alpha) / option.alpha) AS lift
FROM weigh.node_terms();

CREATE VIEW model.likelihoods AS
SELECT term, label, exp(weight) AS probability, weight AS log_probability, class
FROM weigh.class_weights();
