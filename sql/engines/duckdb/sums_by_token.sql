-- score/fast/text_sums.sql for the terms of doc_terms_by_token.sql, with no row per document and term.
-- The weights of a token's terms are added up once, and a document adds up those of its tokens.
-- That values each occurrence as if it were the only one. If $has_repeats, a term that occurs again is
-- worth less than that, and the difference is added afterwards.
-- Takes: documents, within, has_runs, across, has_repeats
WITH tokenized AS MATERIALIZED (SELECT doc, tokenize.fast.tokens(text) AS tokens FROM input.documents),
token_rows AS NOT MATERIALIZED (SELECT doc, unnest(tokens) COLLATE "C" AS token FROM tokenized),
runs AS (SELECT doc, unnest(input.across(tokens)) COLLATE "C" AS term FROM tokenized),
-- What one occurrence of a term adds.
singles AS MATERIALIZED (
  SELECT
    term, CAST(row_number() OVER () AS INTEGER) AS number,
    count.value(1, idf) * count.value(1, idf) AS square, each.node_column(count.value(1, idf) * this.column)
  FROM model.dense_weights
),
-- A place stands in for each token, which would otherwise be copied for each of its n-grams.
distinct_tokens AS MATERIALIZED (SELECT token, row_number() OVER () AS place FROM (SELECT DISTINCT token FROM token_rows)),
per_place AS (
  SELECT place, list(number) AS numbers, count(*) AS known_terms, sum(square) AS square, each.node_column(sum(this.column))
  FROM (SELECT place, unnest(input.within([token])) COLLATE "C" AS term FROM distinct_tokens)
  JOIN singles USING (term)
  GROUP BY place
),
per_token AS (SELECT * FROM per_place JOIN distinct_tokens USING (place)),
of_tokens AS (
  SELECT doc, numbers, known_terms, square, each.node(this.column) FROM token_rows JOIN engine.build_side(per_token) USING (token)
),
with_runs AS (
  SELECT * FROM of_tokens
  UNION ALL
  SELECT doc, [number], 1, square, each.node(this.column) FROM runs JOIN engine.build_side(singles) USING (term)
),
occurrences AS MATERIALIZED (
  SELECT
    doc, CASE WHEN $has_repeats THEN flatten(list(numbers)) END AS numbers,
    sum(known_terms) AS known_terms, sum(square) AS square, each.node_column(sum(this.column))
  FROM either(CASE WHEN $has_runs THEN with_runs ELSE of_tokens END)
  GROUP BY doc
),
repeated AS (
  SELECT doc, number, count(*) + 1 AS count, count.value(count(*) + 1, 1) AS worth
  FROM (SELECT doc, unnest(engine.repeats(numbers)) AS number FROM occurrences)
  GROUP BY doc, number
),
differences AS (
  SELECT
    doc, sum(count - 1) AS repeats, sum((worth * worth - count) * square) AS square,
    each.node_change(sum((worth - count) * this.column))
  FROM repeated
  JOIN engine.build_side(singles) USING (number)
  GROUP BY doc
),
corrected AS (
  SELECT
    doc,
    known_terms - CASE WHEN option.binary THEN coalesce(repeats, 0) ELSE 0 END AS known_terms,
    sqrt(occurrences.square + coalesce(differences.square, 0)) AS length,
    each.node_column(this.column + coalesce(this.change, 0))
  FROM occurrences
  LEFT JOIN differences USING (doc)
)
SELECT * FROM either(CASE WHEN $has_repeats THEN corrected ELSE occurrences END)
