-- score/fast/text_sums.sql for the terms of doc_terms_by_token.sql, with no row per document and term.
-- The weights of a token's terms are added up once, and a document adds up those of its tokens.
-- That values each occurrence as if it were the only one. Under TF-IDF or binary weighting a repeated term
-- is worth less, so each text of up to $longest bytes is searched for those, and the difference is added.
-- A longer one has its terms counted. Nothing here gathers a list per document, which could not spill.
-- Takes: documents, within, has_runs, across, longest
WITH tokenized AS MATERIALIZED (
  SELECT doc, tokenize.fast.tokens(text) AS tokens
  FROM input.documents
  WHERE CASE WHEN $longest THEN strlen(text) <= $longest ELSE true END
),
-- What one occurrence of a term adds.
singles AS MATERIALIZED (
  SELECT
    term, CAST(row_number() OVER () AS INTEGER) AS number,
    count.value(1, idf) * count.value(1, idf) AS square, each.node_column(count.value(1, idf) * this.column)
  FROM model.dense_weights
),
places AS MATERIALIZED (
  SELECT token, CAST(row_number() OVER () AS INTEGER) AS place
  FROM (SELECT DISTINCT token FROM (SELECT unnest(tokens) COLLATE "C" AS token FROM tokenized))
),
per_token AS MATERIALIZED (
  SELECT place, list(number) AS numbers, count(*) AS known_terms, sum(square) AS square, each.node_column(sum(this.column))
  FROM (SELECT place, unnest(input.within([token])) COLLATE "C" AS term FROM places)
  JOIN singles USING (term)
  GROUP BY place
),
placed AS MATERIALIZED (
  SELECT
    doc, list_transform(tokens, lambda token: engine.hash_get(by_token, token COLLATE "C")) AS token_places,
    CASE WHEN $has_runs THEN input.across(tokens) ELSE CAST([] AS VARCHAR[]) END AS runs
  FROM tokenized, (SELECT engine.hash_table((SELECT token AS key, place AS value FROM places)) AS by_token)
),
numbered AS (
  SELECT doc, flatten(list_select(by_place, token_places)) AS numbers
  FROM placed, (SELECT list(numbers ORDER BY place) AS by_place FROM places LEFT JOIN per_token USING (place))
),
repeats AS (
  SELECT doc, term
  FROM (SELECT doc, unnest(engine.repeats(numbers, false)) AS number FROM numbered)
  JOIN engine.build_side((SELECT number, term FROM singles)) USING (number)
  UNION ALL
  SELECT doc, unnest(engine.repeats(runs, true)) COLLATE "C" FROM placed
),
-- Terms with their counts, and how many of those have been added as single occurrences.
counted AS (
  SELECT doc, term, count(*) + 1 AS count, count(*) + 1 AS added FROM repeats GROUP BY doc, term
  UNION ALL
  SELECT doc, term, count, 0 FROM count.doc_terms((SELECT * FROM input.documents WHERE strlen(text) > $longest))
),
run_terms AS (
  SELECT doc, unnest(runs) COLLATE "C" AS term, 1 AS occurrences, CAST(1 AS DOUBLE) AS times, CAST(1 AS DOUBLE) AS squares FROM placed
),
all_terms AS (
  SELECT * FROM run_terms
  UNION ALL
  SELECT doc, term, CASE WHEN option.binary THEN 1 ELSE count END - added, worth - added, worth * worth - added
  FROM (SELECT *, count.value(count, 1) AS worth FROM counted)
),
parts AS (
  SELECT doc, known_terms, square, each.node(this.column)
  FROM (SELECT doc, unnest(token_places) AS place FROM placed)
  JOIN engine.build_side((SELECT * EXCLUDE (numbers) FROM per_token)) USING (place)
  UNION ALL
  SELECT doc, occurrences, squares * square, each.node(times * this.column)
  FROM either(CASE WHEN $longest THEN all_terms ELSE run_terms END)
  JOIN engine.build_side(singles) USING (term)
)
SELECT doc, sum(known_terms) AS known_terms, sqrt(sum(square)) AS length, each.node_column(sum(this.column))
FROM parts
GROUP BY doc
