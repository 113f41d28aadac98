-- The counts of a model without one text, for each text of a sample. A model is only sums, so
-- nothing is refitted: the text's part is subtracted, with its copies' and the terms that only it brought.
-- That is exact, except that under TF-IDF a term keeps the IDF of all documents, which knows no labels.

-- One row per text of the sample: at most 3,000 texts, 2 MB, and 200,000 pairs of a text and a class.
CREATE TABLE model.held AS
WITH numbered AS (
  SELECT
    row_number() OVER (ORDER BY draw, class) AS doc, text, class AS node, weight, classes,
    -- No key is NULL, and BigQuery has no NULLS LAST here.
    sum(strlen(text)) OVER (ORDER BY draw NULLS FIRST, class NULLS FIRST) AS bytes
  FROM library.drawn(model.examples, 3000)
  JOIN (SELECT class, spelling, count(*) OVER () AS classes FROM model.leaves) AS sized ON spelling = drawn.label
)
SELECT doc, text, node, weight FROM numbered WHERE bytes <= 2000000 AND doc * classes <= 200000;

-- One row per text, term of it and class that the term occurred in.
CREATE TABLE model.cells AS
WITH doc_terms AS (SELECT * FROM count.doc_terms(model.held)),
scaled AS (SELECT doc, term, value FROM count.term_values(doc_terms, model.vocabulary)),
plain AS (SELECT doc, term, CAST(count.value(count, 1) AS DOUBLE) AS value FROM doc_terms),
joined AS (
  SELECT
    terms.doc, terms.term, counts.node, value, counts.node = held.node AS is_own,
    counts.count AS full_count, if(counts.node = held.node, held.weight, 0) AS held_weight
  FROM either(CASE WHEN option.tfidf THEN scaled ELSE plain END) AS terms
  JOIN model.held ON held.doc = terms.doc
  JOIN model.counts ON counts.term = terms.term
),
rests AS (SELECT *, greatest(full_count - value * held_weight, 0) AS count FROM joined)
SELECT *, sum(count) OVER (PARTITION BY doc, term) AS all_count FROM rests;

-- One row per text and class that is left.
CREATE TABLE model.remaining AS
WITH sizes AS (
  SELECT
    doc, min(node) AS own, min(held_weight) AS copies, sum(value) AS length,
    coalesce(sum(value) FILTER (WHERE all_count > 1e-9), 0) AS known_terms,
    count(*) FILTER (WHERE all_count <= 1e-9) AS dropped_terms
  FROM model.cells
  WHERE is_own
  GROUP BY doc
),
rests AS (
  SELECT
    doc, node, parent, own, length, known_terms,
    weight - if(node = own, copies, 0) AS weight,
    greatest(total - length * if(node = own, copies, 0), 0) AS total,
    greatest(vocabulary_size - dropped_terms, 1) AS vocabulary_size
  FROM sizes
  CROSS JOIN model.nodes
)
SELECT
  *,
  sum(total) OVER (PARTITION BY doc) AS family_total,
  CASE WHEN option.has_prior THEN ln(weight / sum(weight) OVER (PARTITION BY doc)) ELSE 0 END AS log_prior
FROM rests
WHERE weight > 0;
