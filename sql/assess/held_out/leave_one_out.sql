-- One row per text, alpha and node: the log score that a model trained without that text would
-- give it. A model is only sums, so nothing is refitted: the text's own part is subtracted, and
-- the terms and nodes that only it brought are dropped. All copies of a text leave together.
-- With several alphas, `doc` is the text's number * the number of alphas + the alpha's position.
-- Takes: documents, doc_terms, alphas, variant_scores
WITH texts AS (SELECT original AS doc, count(*) AS copies FROM input.documents GROUP BY original),
held AS (
  SELECT original AS doc, node, parent, sum(documents.weight) AS weight, count(*) AS copies
  FROM input.documents
  JOIN model.leaves ON leaves.path = documents.label
  JOIN model.routes USING (class)
  GROUP BY original, node, parent
),
terms AS MATERIALIZED (
  SELECT
    doc, term,
    CAST(count.value(count, 1) AS DOUBLE) AS value,
    coalesce(documents > copies, occurrences > copies * count) AS is_kept
  FROM input.doc_terms
  JOIN texts USING (doc)
  JOIN model.vocabulary USING (term)
),
sizes AS (
  SELECT
    doc,
    coalesce(sum(value), 0) AS length,
    coalesce(sum(value) FILTER (WHERE is_kept), 0) AS known_terms,
    count(*) FILTER (WHERE NOT is_kept) AS dropped_terms
  FROM texts
  LEFT JOIN terms USING (doc)
  GROUP BY doc
),
nodes AS (
  SELECT
    *,
    sum(mass) OVER (PARTITION BY parent) AS family_mass,
    sum(total) OVER (PARTITION BY parent) AS family_total
  FROM (SELECT *, CASE WHEN option.prior_is_empirical THEN weight ELSE prior END AS mass FROM model.nodes)
),
own_nodes AS (
  SELECT
    doc, node, nodes.parent, held.weight, mass,
    -- Rows with the weight 0 cannot keep a node alive.
    copies = documents OR held.weight >= nodes.weight * (1 - 1e-12) AS is_gone
  FROM held
  JOIN nodes USING (node)
),
losses AS (
  SELECT *, CASE WHEN option.prior_is_empirical THEN weight ELSE if(is_gone, mass, 0) END AS lost_mass
  FROM own_nodes
),
family_losses AS (
  SELECT doc, parent, sum(weight) AS weight, sum(lost_mass) AS lost_mass FROM losses GROUP BY doc, parent
),
-- One row per text and node that is left: model.nodes without the text.
remaining AS NOT MATERIALIZED (
  SELECT
    sizes.doc, nodes.node, nodes.parent, length, known_terms,
    nodes.weight - coalesce(own.weight, 0) AS weight,
    greatest(total - length * coalesce(own.weight, 0), 0) AS total,
    greatest(family_total - length * coalesce(family.weight, 0), 0) AS family_total,
    greatest(vocabulary_size - dropped_terms, 1) AS vocabulary_size,
    CASE
      WHEN option.has_prior
        THEN ln((nodes.mass - coalesce(own.lost_mass, 0)) / (family_mass - coalesce(family.lost_mass, 0)))
      ELSE 0
    END AS log_prior
  FROM sizes
  CROSS JOIN nodes
  LEFT JOIN losses AS own ON own.doc = sizes.doc AND own.node = nodes.node
  LEFT JOIN family_losses AS family ON family.doc = sizes.doc AND family.parent = nodes.parent
  WHERE own.is_gone IS NOT true
),
pairs AS (
  SELECT *, CASE WHEN option.shares_lifts THEN sum(count) OVER (PARTITION BY term, parent) END AS all_count
  FROM weigh.node_terms()
  WHERE term IN (SELECT term FROM terms)
),
-- One row per text, term of it and node that the term occurred under: the counts without the text.
cells AS NOT MATERIALIZED (
  SELECT
    terms.doc, pairs.node, value,
    count AS full_count,
    coalesce(own.weight, 0) AS held_weight,
    if(is_kept, greatest(count - value * coalesce(own.weight, 0), 0), 0) AS count,
    CASE
      WHEN option.shares_lifts THEN if(is_kept, greatest(all_count - value * coalesce(family.weight, 0), 0), 0)
    END AS all_count
  FROM terms
  JOIN pairs USING (term)
  LEFT JOIN engine.build_side(held) AS own ON own.doc = terms.doc AND own.node = pairs.node
  LEFT JOIN engine.build_side(family_losses) AS family
    ON CASE WHEN option.shares_lifts THEN family.doc = terms.doc AND family.parent = pairs.parent ELSE false END
),
alphas AS (
  SELECT position, ($alphas)[position] AS alpha
  FROM (SELECT unnest(generate_series(1, len($alphas))) AS position)
)
SELECT
  doc * len($alphas) + position - 1 AS doc,
  CAST(NULL AS INTEGER) AS actual,
  known_terms, node, parent, log_score
FROM input.variant_scores(remaining, cells, alphas, held)
