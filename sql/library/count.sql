-- From labelled rows to the counts that a model is made of.
-- Takes: arguments

-- One row per row with a text and a label. Counting goes by the label's spelling, which no collation merges.
CREATE TABLE model.examples AS
SELECT
  tokenize.limited(CAST(text AS VARCHAR)) AS text,
  label AS given_label,
  CAST(label AS VARCHAR) COLLATE "C" AS label,
  CAST(1 AS DOUBLE) AS weight
FROM input.arguments
WHERE text IS NOT NULL AND NOT count.is_blank(label);

-- One row per class, numbered in the order that breaks ties.
CREATE TABLE model.leaves AS
WITH labels AS (SELECT min(given_label) AS label, label AS spelling, count(*) AS documents FROM model.examples GROUP BY 2),
sized AS (SELECT *, count(*) OVER () AS classes, sum(documents) OVER () AS size FROM labels)
SELECT CAST(row_number() OVER (ORDER BY weigh.label_order(label), label) AS INTEGER) AS class, label, spelling, documents
FROM sized
WHERE count.check_is_single(label, true) AND CASE
  WHEN classes >= option.fewest_ids AND classes > option.share_of_ids * size
    THEN error('Nearly every row has a label of its own. Is the label an id, or are the text and the label swapped?')
  ELSE true
END;

-- One row per term and class that occur together. TF-IDF needs (doc, term, count) on the way.
CREATE TABLE model.counts AS
WITH documents AS (SELECT row_number() OVER (ORDER BY md5(text), label) AS doc, * FROM model.examples),
doc_terms AS (SELECT * FROM count.doc_terms(documents)),
scaled AS (SELECT * FROM count.term_counts(documents, doc_terms)),
plain AS (SELECT * FROM count.fast.part_counts(model.examples, option.counted_terms))
SELECT term, class AS node, 0 AS parent, count, occurrences, counts.documents
FROM either(CASE WHEN option.tfidf THEN scaled ELSE plain END) AS counts
JOIN model.leaves ON leaves.spelling = counts.label;

-- One row per term, with its IDF.
CREATE TABLE model.vocabulary AS SELECT * FROM weigh.vocabulary(model.counts, model.leaves);

-- One row per class, with the total of its counts and its prior.
CREATE TABLE model.nodes AS
WITH marked AS (SELECT *, row_number() OVER (PARTITION BY term ORDER BY node) AS place FROM model.counts),
totals AS (SELECT node, sum(count) AS total, count(*) FILTER (WHERE place = 1) AS terms FROM marked GROUP BY node)
SELECT
  class AS node, 0 AS parent, CAST(documents AS DOUBLE) AS weight, coalesce(total, 0) AS total,
  CAST(documents AS DOUBLE) / sum(documents) OVER () AS prior,
  greatest(coalesce(sum(terms) OVER (), 0), 1) AS vocabulary_size
FROM model.leaves
LEFT JOIN totals ON totals.node = leaves.class;
