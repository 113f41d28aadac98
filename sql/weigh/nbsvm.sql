-- NBSVM, after Wang and Manning (2012): a linear SVM for each class against its siblings, in which a
-- term's weight comes cheaper the more Naive Bayes thinks of the term. Each class minimizes
--   sum over terms of w^2 / 2m + sum over documents of weight * max(0, 1 - y s)^2
--   s = 2 * the class's share of the documents - 1 + sum over the document's terms of x w
-- where x is a term's value, y is 1 in the class and -1 outside it, and m, which has the cost in it, is from svm/leeway.sql.
-- svm/start.sql, then svm/pass.sql a few times, then svm/weights.sql give the w.
-- Takes: solved

-- A log score is s * stretch. The weights would make up for another prior in s, so it is added here.
CREATE TABLE model.node_weights AS
SELECT
  node, parent,
  (2 * share - 1) * stretch + CASE
    WHEN option.multi_label THEN if(share = 1, 0, multi_label.logit(prior) - multi_label.logit(share))
    ELSE ln(prior / share)
  END AS bias,
  CAST(0 AS DOUBLE) AS base,
  CAST(1 AS DOUBLE) AS scale
FROM weigh.svm.stretches();

CREATE TABLE model.term_weights AS
SELECT term, node, parent, w * stretch AS lift
FROM input.solved
JOIN weigh.svm.stretches() USING (node);

-- The weights are no likelihoods. This is the smoothed share of a class's documents that have a term.
CREATE VIEW model.likelihoods AS
SELECT * FROM weigh.shares((SELECT class, weight + 2 * option.alpha AS divisor FROM model.leaves));
