-- What people read of a model. No view reads another, because IMPORT DATABASE makes them in the
-- order of their names.

-- One row per class.
CREATE VIEW model.classes AS
WITH priors AS (
  SELECT class, product(prior) AS prior FROM model.routes JOIN model.nodes USING (node) GROUP BY class
)
SELECT label, documents, prior, weight, class, CASE WHEN option.hierarchy THEN path END AS path
FROM model.leaves
JOIN priors USING (class)
ORDER BY class;

-- One row per term of the vocabulary and class that it occurred in.
CREATE VIEW model.term_counts AS SELECT * FROM weigh.term_counts();

-- One row per class and term that occurred in it, ranked by how well the term sets it apart.
--   score = sqrt(count) * ln(P(term | class) / P(term | other classes))
-- The ratio alone would favour rare terms, and the count alone common ones. Where weights are solved
-- for, or set a label against the rest, the term's weight takes the place of the logarithm.
CREATE VIEW model.top_terms AS
WITH sums AS (
  SELECT
    label, class, term, count,
    sum(count) OVER (PARTITION BY class) AS total,
    sum(count) OVER (PARTITION BY term) - count AS others_count,
    sum(count) OVER () - sum(count) OVER (PARTITION BY class) AS others_total,
    option.alpha * (SELECT count(*) FROM model.vocabulary) AS smoothing
  FROM weigh.term_counts()
),
solved AS (
  SELECT label, class, term, sqrt(count) * lift AS score
  FROM weigh.term_counts()
  JOIN model.routes USING (class)
  JOIN model.term_weights USING (term, node)
  WHERE depth = option.levels
),
against_rest AS (
  SELECT label, class, term, sqrt(count) * weight AS score
  FROM weigh.weights((SELECT *, class AS node FROM weigh.term_counts()))
),
ratios AS (
  SELECT
    label, class, term,
    sqrt(count) * ln(
      (count + option.alpha) / (total + smoothing) / ((others_count + option.alpha) / (others_total + smoothing))
    ) AS score
  FROM sums
)
SELECT
  label, term, score,
  row_number() OVER (PARTITION BY class ORDER BY score DESC, term) AS rank,
  CASE WHEN option.hierarchy THEN path END AS path
FROM either(CASE WHEN option.multi_label THEN against_rest WHEN option.is_solved THEN solved ELSE ratios END) AS scores
JOIN model.leaves USING (class, label)
ORDER BY class, rank;
