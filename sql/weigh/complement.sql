-- Complement Naive Bayes (Rennie et al. 2003): a document belongs where the other classes
-- explain it worst.
--   P(term | others) = (others' count + alpha) / (others' total + alpha * vocabulary size)
--   weight           = -ln P(term | others) * scale
--   scale            = 1, or with `norm` whatever makes a class's weights add up to 1

-- Each term's count among all siblings lowers its weight for all of them: the row without a node.
-- A node's own count is not the others', and gives some of that back.
CREATE TABLE model.term_weights AS
WITH families AS (SELECT term, parent, sum(count) AS all_count FROM weigh.node_terms() GROUP BY term, parent)
SELECT term, node, parent, ln((all_count + option.alpha) / (greatest(all_count - count, 0) + option.alpha)) AS lift
FROM weigh.node_terms()
JOIN families USING (term, parent)
UNION ALL
SELECT term, NULL, parent, ln(option.alpha / (all_count + option.alpha))
FROM families;

-- `base` is the weight of a term that no sibling has.
CREATE TABLE model.node_weights AS
WITH bases AS (
  SELECT
    *,
    ln((sum(total) OVER (PARTITION BY parent) - total + option.alpha * vocabulary_size) / option.alpha) AS base
  FROM model.nodes
),
lifts AS (SELECT node, parent, sum(lift) AS lift FROM model.term_weights GROUP BY node, parent)
SELECT
  bases.node, bases.parent,
  CASE WHEN option.has_prior THEN ln(prior) ELSE CAST(0 AS DOUBLE) END AS bias,
  base,
  -- A vocabulary of one term has the weight 0, which nothing scales to 1.
  CASE
    WHEN option.norm THEN if(
      vocabulary_size = 1, 1,
      1 / (base * vocabulary_size + coalesce(own.lift, 0) + coalesce(shared.lift, 0))
    )
    ELSE CAST(1 AS DOUBLE)
  END AS scale
FROM bases
LEFT JOIN lifts AS own ON own.node = bases.node
LEFT JOIN lifts AS shared ON shared.node IS NULL AND shared.parent = bases.parent;

CREATE VIEW model.likelihoods AS
SELECT term, label, exp(-weight / scale) AS probability, -weight / scale AS log_probability, class
FROM weigh.class_weights();
