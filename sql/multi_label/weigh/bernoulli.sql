-- weigh/bernoulli.sql with two classes for each label: the documents that have it, and the rest.
-- Each log score there becomes the label's less the rest's.

CREATE TABLE model.node_weights AS
WITH absences AS (SELECT node, sum(absent) AS absent FROM multi_label.presences() GROUP BY node)
SELECT node, parent, multi_label.logit(prior) + absent AS bias, CAST(0 AS DOUBLE) AS base, CAST(1 AS DOUBLE) AS scale
FROM model.nodes
JOIN absences USING (node);

CREATE TABLE model.term_weights AS
SELECT term, node, parent, present - absent AS lift FROM multi_label.presences();

CREATE VIEW model.likelihoods AS
SELECT * FROM weigh.shares((SELECT class, weight + 2 * option.alpha AS divisor FROM model.leaves));
