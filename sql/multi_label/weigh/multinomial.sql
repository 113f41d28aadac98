-- weigh/multinomial.sql with two classes for each label: the documents that have it, and the rest.
--   weight = ln P(term | label) - ln P(term | rest)
--   bias   = ln P(label) - ln P(rest)

-- `base` is the weight of a term that no document has.
CREATE TABLE model.node_weights AS
WITH whole AS (
  SELECT sum(count) AS all_total FROM multi_label.totals(model.observed_terms) JOIN model.vocabulary USING (term)
)
SELECT
  node, parent,
  multi_label.logit(prior) AS bias,
  ln((greatest(all_total - total, 0) + option.alpha * vocabulary_size) / (total + option.alpha * vocabulary_size)) AS base,
  CAST(1 AS DOUBLE) AS scale
FROM model.nodes, whole;

-- A term's count among all documents lowers its weight for every label: the row without a node.
-- Its count under a label raises it there, and is not the rest's.
CREATE TABLE model.term_weights AS
WITH whole AS (
  SELECT term, count AS all_count FROM multi_label.totals(model.observed_terms) JOIN model.vocabulary USING (term)
)
SELECT
  term, node, parent,
  ln((count + option.alpha) / option.alpha * (all_count + option.alpha) / (greatest(all_count - count, 0) + option.alpha))
    AS lift
FROM weigh.node_terms()
JOIN whole USING (term)
UNION ALL
SELECT term, NULL, 0, ln(option.alpha / (all_count + option.alpha))
FROM whole;

CREATE VIEW model.likelihoods AS
SELECT * FROM weigh.shares((SELECT node AS class, total + option.alpha * vocabulary_size AS divisor FROM model.nodes));
