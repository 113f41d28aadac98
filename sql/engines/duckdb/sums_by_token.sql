-- score/fast/text_sums.sql for the terms of doc_terms_by_token.sql, with no row per document and term.
-- The weights of a token's terms are added up once, and a document adds up those of its tokens.
-- That values each occurrence as if it were the only one. Where a repeated term is worth less, each text
-- of up to $longest bytes is searched for those, and the difference is added. A longer text, or one with
-- a rare token, has its terms counted. Nothing here gathers a list per document, which could not spill.
-- Takes: documents, within, has_runs, across, longest, most_tokens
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
  FROM (
    SELECT token FROM (SELECT unnest(tokens) COLLATE "C" AS token FROM tokenized)
    GROUP BY token ORDER BY count(*) DESC LIMIT $most_tokens
  )
),
per_token AS MATERIALIZED (
  SELECT place, list(number) AS numbers, count(*) AS known_terms, sum(square) AS square, each.node_column(sum(this.column))
  FROM (SELECT place, unnest(input.within([token])) COLLATE "C" AS term FROM places)
  JOIN singles USING (term)
  GROUP BY place
),
looked_up AS MATERIALIZED (
  SELECT
    doc, list_transform(tokens, lambda token: coalesce(engine.hash_get(by_token, token COLLATE "C"), 0)) AS token_places,
    CASE WHEN $has_runs THEN input.across(tokens) ELSE CAST([] AS VARCHAR[]) END AS runs
  FROM tokenized, (SELECT engine.hash_table((SELECT token AS key, place AS value FROM places)) AS by_token)
),
placed AS NOT MATERIALIZED (SELECT * FROM looked_up WHERE NOT list_contains(token_places, 0)),
others AS (SELECT * FROM input.documents AS given WHERE NOT EXISTS (SELECT * FROM placed WHERE placed.doc = given.doc)),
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
  SELECT doc, term, count, 0 AS added FROM count.doc_terms(others)
  UNION ALL
  SELECT doc, term, count(*) + 1, count(*) + 1 FROM repeats WHERE CASE WHEN $longest THEN true ELSE false END GROUP BY doc, term
),
terms AS (
  SELECT doc, unnest(runs) COLLATE "C" AS term, 1 AS occurrences, CAST(1 AS DOUBLE) AS times, CAST(1 AS DOUBLE) AS squares
  FROM placed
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
  FROM terms
  JOIN engine.build_side(singles) USING (term)
)
SELECT doc, sum(known_terms) AS known_terms, sqrt(sum(square)) AS length, each.node_column(sum(this.column))
FROM parts
GROUP BY doc
