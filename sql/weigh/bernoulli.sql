-- Bernoulli Naive Bayes: each term of the vocabulary is in a document or is not.
--   p      = P(term is present | class) = (count + alpha) / (documents + 2 * alpha)
--   bias   = ln P(class) + sum over the vocabulary of ln(1 - p)
--   weight = ln p - ln(1 - p)
-- The bias scores every term as absent, and the weight corrects it for a term that is present.

-- `base` is the weight of a term whose count is 0.
CREATE TABLE model.node_weights AS
WITH absences AS (
  -- What the terms that occurred add to ln(1 - p), over those that did not.
  SELECT node, sum(ln((greatest(weight - count, 0) + option.alpha) / (weight + option.alpha))) AS change
  FROM weigh.node_terms()
  JOIN model.nodes USING (node)
  GROUP BY node
)
SELECT
  node, parent,
  ln(prior) + vocabulary_size * ln((weight + option.alpha) / (weight + 2 * option.alpha)) + coalesce(change, 0)
    AS bias,
  ln(option.alpha / (weight + option.alpha)) AS base,
  CAST(1 AS DOUBLE) AS scale
FROM model.nodes
LEFT JOIN absences USING (node);

-- `lift` is what a count adds to that.
CREATE TABLE model.term_weights AS
SELECT term, node, parent, ln((count + option.alpha) / (greatest(weight - count, 0) + option.alpha)) - base AS lift
FROM weigh.node_terms()
JOIN model.nodes USING (node, parent)
JOIN model.node_weights USING (node, parent);

CREATE VIEW model.likelihoods AS
SELECT term, label, 1 / (1 + exp(-weight)) AS probability, -ln(1 + exp(-weight)) AS log_probability, class
FROM weigh.class_weights();
