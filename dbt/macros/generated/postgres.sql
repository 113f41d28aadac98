{# Do not edit: python -m sqlnb.pipeline.library writes this from sql/. 6e98026367853f6a #}

{% macro postgres__train(given) -%}
WITH _nb_examples AS MATERIALIZED (
  SELECT
    CASE
      WHEN CAST(CASE WHEN (pg_catalog.octet_length((CAST(text AS text) COLLATE "C")) > 64000000) THEN 'sqlnb: ' || 'A document is longer than the limit of 64 MB.' END AS boolean)
      THEN NULL
      ELSE (CAST(text AS text) COLLATE "C")
    END AS text,
    label AS given_label, (CAST(label AS text) COLLATE "C") AS label, CAST(1 AS DOUBLE PRECISION) AS weight
  FROM (SELECT {{ given.text }} AS "text", {{ given.label }} AS "label" FROM (SELECT * FROM {{ given.source }}) AS sqlnb_rows) AS arguments
  WHERE
    text IS NOT NULL
    AND NOT (label IS NULL OR CASE
      WHEN pg_catalog.ascii((CAST(label AS text) COLLATE "C")) BETWEEN 33 AND 126
      THEN (CAST(label AS text) COLLATE "C") = 'NaN'
      AND CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END = 'DOUBLE'
      ELSE ((CAST(label AS text) COLLATE "C") ~ ('^(?:' || E'[\\u0009-\\u000A\\u000C-\\u000D \\u00A0\\u1680\\u2000-\\u200A\\u2028-\\u2029\\u202F\\u205F\\u3000]*' || ')$'))
    END)
),
_nb_leaves AS MATERIALIZED (
  WITH _count_labels AS (
    SELECT pg_catalog.min(given_label) AS label, label AS spelling, pg_catalog.count(*) AS documents
    FROM _nb_examples
    GROUP BY 2
  ),
  _count_sized AS (
    SELECT *, pg_catalog.count(*) OVER () AS classes, pg_catalog.sum(documents) OVER () AS size FROM _count_labels
  )
  SELECT
    CAST(pg_catalog.row_number() OVER (ORDER BY CASE
      WHEN CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END = 'VARCHAR'
      OR CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END LIKE 'ENUM%'
      THEN (CAST(label AS text) COLLATE "C")
    END ASC, label ASC) AS INT) AS class,
    label, spelling, documents
  FROM _count_sized
  WHERE
    CASE
      WHEN CAST(CASE WHEN (CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END LIKE '%]'
      OR CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END LIKE 'ARRAY%') THEN 'sqlnb: ' || 'Training in SQL alone does not work with several labels per text. Use sqlnb train.' END AS boolean)
      THEN NULL
      ELSE TRUE
    END
    AND CASE
      WHEN CAST(CASE WHEN (classes >= 20 AND classes > CAST('0.9' AS DOUBLE PRECISION) * size) THEN 'sqlnb: ' || 'Nearly every row has a label of its own. Is the label an id, or are the text and the label swapped?' END AS boolean)
      THEN NULL
      ELSE TRUE
    END
),
_nb_counts AS MATERIALIZED (
  WITH _count_documents AS (
    SELECT pg_catalog.row_number() OVER (ORDER BY pg_catalog.md5(text) ASC, label ASC) AS doc, * FROM _nb_examples
  ),
  _count_doc_terms AS (
    SELECT doc, term, pg_catalog.count(*) AS count
    FROM (
      SELECT
        doc,
        pg_catalog.unnest((SELECT (SELECT CASE
          WHEN {{ given.max_ngrams }} > 1
          THEN pg_catalog.array_cat(CASE
            WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE (_terms_of_words)[1:0]
          END, ARRAY(SELECT pg_catalog.unnest(ARRAY(SELECT CASE
            WHEN _ngrams_size = 2 THEN (_terms_of_words)[_ngrams_i] || ' ' || _ngrams_item
            ELSE pg_catalog.array_to_string((_terms_of_words)[_ngrams_i:(_ngrams_i + _ngrams_size - 1)], ' ')
          END FROM pg_catalog.unnest((_terms_of_words)[_ngrams_size:2147483646]) WITH ORDINALITY AS listed(_ngrams_item, _ngrams_i))) FROM pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(GREATEST({{ given.min_ngrams }}, 2), {{ given.max_ngrams }}))) WITH ORDINALITY AS listed(_ngrams_size, _ngrams_size_position)))
          ELSE _terms_of_words
        END FROM (SELECT CASE
          WHEN {{ given.stop_list }} IS NOT NULL
          THEN ARRAY(SELECT _terms_token FROM pg_catalog.unnest(_terms_tokens) WITH ORDINALITY AS listed(_terms_token, _terms_token_position) WHERE (NOT (_terms_token = ANY({{ given.stop_list }}))))
          ELSE _terms_tokens
        END AS _terms_of_words OFFSET 0) AS step) FROM (SELECT {%- if given.tokenizer == 'words' %}
          {{ sqlnb.postgres__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.postgres__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.postgres__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.postgres__whitespace_tokens(given) }}
        {%- endif %} AS _terms_tokens OFFSET 0) AS step)) AS term,
        1 AS count
      FROM _count_documents
    ) AS occurrences
    GROUP BY doc, term
  ),
  _count_scaled AS (
    SELECT
      term, label, pg_catalog.sum(weight * value) AS count,
      pg_catalog.sum(CAST(count AS DOUBLE PRECISION)) AS occurrences,
      pg_catalog.count(*) AS documents
    FROM (
      WITH _term_values_unscaled AS (
        SELECT
          doc, doc_terms.term, count,
          CASE
            WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN 1
            WHEN ('{{ given.weighting }}' = 'tfidf') THEN count * idf
            ELSE count
          END AS value,
          vocabulary.term IS NOT NULL AS is_known
        FROM _count_doc_terms AS doc_terms
        LEFT JOIN (
          WITH _vocabulary_frequencies AS (
            SELECT
              term, pg_catalog.sum(CAST(count AS DOUBLE PRECISION)) AS occurrences, pg_catalog.count(*) AS documents
            FROM _count_doc_terms
            GROUP BY term
          )
          SELECT *
          FROM (
            WITH _vocabulary_terms AS (
              SELECT
                term, pg_catalog.sum(occurrences) AS occurrences, CAST(pg_catalog.sum(documents) AS BIGINT) AS documents
              FROM _vocabulary_frequencies
              GROUP BY term
            ),
            _vocabulary_corpus AS (SELECT CAST(pg_catalog.sum(documents) AS DOUBLE PRECISION) AS size FROM (
              SELECT
                label, pg_catalog.count(*) AS documents, pg_catalog.sum(weight) AS weight,
                pg_catalog.count(*) FILTER(WHERE
                  weight IS NULL OR weight < 0 OR NOT (pg_catalog.abs(weight) < 'Infinity')) AS bad_weights
              FROM _count_documents
              GROUP BY label
            ) AS observed_classes),
            _vocabulary_ranked AS (
              SELECT terms.*, pg_catalog.ln(CAST((1 + size) AS DOUBLE PRECISION) / (1 + documents)) + 1 AS idf
              FROM _vocabulary_terms AS terms
              CROSS JOIN _vocabulary_corpus
            )
            SELECT term, occurrences, documents, idf
            FROM _vocabulary_ranked
          ) AS vocabulary
        ) AS vocabulary
          ON vocabulary.term = doc_terms.term
      )
      SELECT
        doc, term, count, is_known,
        CAST(value AS DOUBLE PRECISION) / CASE
          WHEN ('{{ given.weighting }}' = 'tfidf') THEN pg_catalog.sqrt(pg_catalog.sum(value * value) OVER (PARTITION BY doc))
          ELSE 1
        END AS value
      FROM _term_values_unscaled
    ) AS doc_terms
    JOIN _count_documents AS documents USING (doc)
    GROUP BY term, label
  ),
  _count_plain AS (
    SELECT
      term, label, CAST(pg_catalog.count(*) AS DOUBLE PRECISION) AS count,
      CAST(pg_catalog.count(*) AS DOUBLE PRECISION) AS occurrences,
      CASE
        WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN pg_catalog.count(*)
        ELSE CAST(NULL AS BIGINT)
      END AS documents
    FROM (
      SELECT
        label, weight,
        pg_catalog.unnest((SELECT CASE
          WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli'))
          THEN ARRAY(SELECT DISTINCT pg_catalog.unnest(_counted_terms_terms))
          ELSE _counted_terms_terms
        END FROM (SELECT (SELECT (SELECT CASE
          WHEN {{ given.max_ngrams }} > 1
          THEN pg_catalog.array_cat(CASE
            WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE (_terms_of_words)[1:0]
          END, ARRAY(SELECT pg_catalog.unnest(ARRAY(SELECT CASE
            WHEN _ngrams_size = 2 THEN (_terms_of_words)[_ngrams_i] || ' ' || _ngrams_item
            ELSE pg_catalog.array_to_string((_terms_of_words)[_ngrams_i:(_ngrams_i + _ngrams_size - 1)], ' ')
          END FROM pg_catalog.unnest((_terms_of_words)[_ngrams_size:2147483646]) WITH ORDINALITY AS listed(_ngrams_item, _ngrams_i))) FROM pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(GREATEST({{ given.min_ngrams }}, 2), {{ given.max_ngrams }}))) WITH ORDINALITY AS listed(_ngrams_size, _ngrams_size_position)))
          ELSE _terms_of_words
        END FROM (SELECT CASE
          WHEN {{ given.stop_list }} IS NOT NULL
          THEN ARRAY(SELECT _terms_token FROM pg_catalog.unnest(_terms_tokens) WITH ORDINALITY AS listed(_terms_token, _terms_token_position) WHERE (NOT (_terms_token = ANY({{ given.stop_list }}))))
          ELSE _terms_tokens
        END AS _terms_of_words OFFSET 0) AS step) FROM (SELECT {%- if given.tokenizer == 'words' %}
          {{ sqlnb.postgres__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.postgres__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.postgres__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.postgres__whitespace_tokens(given) }}
        {%- endif %} AS _terms_tokens OFFSET 0) AS step) AS _counted_terms_terms OFFSET 0) AS step)) AS term
      FROM _nb_examples
    ) AS sqlnb_rows
    GROUP BY term, label
  )
  SELECT term, class AS node, 0 AS parent, count, occurrences, counts.documents
  FROM ({%- if (given.weighting == 'tfidf') %}
    SELECT * FROM _count_scaled
  {%- elif not (given.weighting == 'tfidf') %}
    SELECT * FROM _count_plain
  {%- endif %}) AS counts
  JOIN _nb_leaves AS leaves ON leaves.spelling = counts.label
),
_nb_vocabulary AS MATERIALIZED (
  WITH _vocabulary_terms AS (
    SELECT term, pg_catalog.sum(occurrences) AS occurrences, CAST(pg_catalog.sum(documents) AS BIGINT) AS documents
    FROM _nb_counts
    GROUP BY term
  ),
  _vocabulary_corpus AS (SELECT CAST(pg_catalog.sum(documents) AS DOUBLE PRECISION) AS size FROM _nb_leaves),
  _vocabulary_ranked AS (
    SELECT terms.*, pg_catalog.ln(CAST((1 + size) AS DOUBLE PRECISION) / (1 + documents)) + 1 AS idf
    FROM _vocabulary_terms AS terms
    CROSS JOIN _vocabulary_corpus
  )
  SELECT term, occurrences, documents, idf
  FROM _vocabulary_ranked
),
_nb_nodes AS MATERIALIZED (
  WITH _count_marked AS (
    SELECT *, pg_catalog.row_number() OVER (PARTITION BY term ORDER BY node ASC) AS place FROM _nb_counts
  ),
  _count_totals AS (
    SELECT node, pg_catalog.sum(count) AS total, pg_catalog.count(*) FILTER(WHERE place = 1) AS terms
    FROM _count_marked
    GROUP BY node
  )
  SELECT
    class AS node, 0 AS parent, CAST(documents AS DOUBLE PRECISION) AS weight, COALESCE(total, 0) AS total,
    CAST(documents AS DOUBLE PRECISION) / pg_catalog.sum(documents) OVER () AS prior,
    GREATEST(COALESCE(pg_catalog.sum(terms) OVER (), 0), 1) AS vocabulary_size
  FROM _nb_leaves AS leaves
  LEFT JOIN _count_totals AS totals ON totals.node = leaves.class
),
_nb_weights AS NOT MATERIALIZED ({%- if given.variant == 'multinomial' %}
  WITH _nb_node_weights AS MATERIALIZED (
    SELECT
      node, parent, pg_catalog.ln(prior) AS bias,
      pg_catalog.ln(
        CAST('{{ given.alpha }}' AS DOUBLE PRECISION) / (total + CAST('{{ given.alpha }}' AS DOUBLE PRECISION) * vocabulary_size)
      ) AS base,
      CAST(1 AS DOUBLE PRECISION) AS scale
    FROM _nb_nodes
  ),
  _nb_term_weights AS MATERIALIZED (
    SELECT
      term, node, parent,
      pg_catalog.ln((count + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) / CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) AS lift
    FROM _nb_counts
  )
  SELECT *
  FROM (
    SELECT
      kind, (CAST(NULL AS text) COLLATE "C") AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- elif given.variant == 'complement' %}
  WITH _nb_term_weights AS MATERIALIZED (
    WITH _complement_families AS (
      SELECT term, parent, pg_catalog.sum(count) AS all_count FROM _nb_counts GROUP BY term, parent
    )
    SELECT
      term, node, parent,
      pg_catalog.ln(CAST((all_count + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) AS DOUBLE PRECISION) / (
        GREATEST(all_count - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)
      )) AS lift
    FROM _nb_counts
    JOIN _complement_families USING (term, parent)
    UNION ALL
    SELECT
      term, NULL, parent,
      pg_catalog.ln(CAST('{{ given.alpha }}' AS DOUBLE PRECISION) / (all_count + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)))
    FROM _complement_families
  ),
  _nb_node_weights AS MATERIALIZED (
    WITH _complement_bases AS (
      SELECT
        *,
        pg_catalog.ln((
          pg_catalog.sum(total) OVER (PARTITION BY parent) - total + CAST('{{ given.alpha }}' AS DOUBLE PRECISION) * vocabulary_size
        ) / CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) AS base
      FROM _nb_nodes
    ),
    _complement_lifts AS (SELECT node, parent, pg_catalog.sum(lift) AS lift FROM _nb_term_weights GROUP BY node, parent)
    SELECT bases.node, bases.parent, CAST(0 AS DOUBLE PRECISION) AS bias, base, CAST(1 AS DOUBLE PRECISION) AS scale
    FROM _complement_bases AS bases
    LEFT JOIN _complement_lifts AS own ON own.node = bases.node
    LEFT JOIN _complement_lifts AS shared ON shared.node IS NULL AND shared.parent = bases.parent
  )
  SELECT *
  FROM (
    SELECT
      kind, (CAST(NULL AS text) COLLATE "C") AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- elif given.variant == 'bernoulli' %}
  WITH _nb_node_weights AS MATERIALIZED (
    WITH _bernoulli_absences AS (
      SELECT
        node,
        pg_catalog.sum(pg_catalog.ln(CAST((
          GREATEST(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)
        ) AS DOUBLE PRECISION) / (weight + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)))) AS change
      FROM _nb_counts
      JOIN _nb_nodes USING (node)
      GROUP BY node
    )
    SELECT
      node, parent,
      pg_catalog.ln(prior) + vocabulary_size * pg_catalog.ln(
        CAST((weight + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) AS DOUBLE PRECISION) / (weight + 2 * CAST('{{ given.alpha }}' AS DOUBLE PRECISION))
      ) + COALESCE(change, 0) AS bias,
      pg_catalog.ln(CAST('{{ given.alpha }}' AS DOUBLE PRECISION) / (weight + CAST('{{ given.alpha }}' AS DOUBLE PRECISION))) AS base,
      CAST(1 AS DOUBLE PRECISION) AS scale
    FROM _nb_nodes
    LEFT JOIN _bernoulli_absences USING (node)
  ),
  _nb_term_weights AS MATERIALIZED (
    SELECT
      term, node, parent,
      pg_catalog.ln(CAST((count + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) AS DOUBLE PRECISION) / (
        GREATEST(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)
      )) - base AS lift
    FROM _nb_counts
    JOIN _nb_nodes USING (node, parent)
    JOIN _nb_node_weights USING (node, parent)
  )
  SELECT *
  FROM (
    SELECT
      kind, (CAST(NULL AS text) COLLATE "C") AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- endif %}),
_nb_held AS MATERIALIZED (
  WITH _held_out_numbered AS (
    SELECT
      pg_catalog.row_number() OVER (ORDER BY draw ASC, class ASC) AS doc,
      text, class AS node, weight, classes,
      pg_catalog.sum(pg_catalog.octet_length(text)) OVER (ORDER BY draw ASC NULLS FIRST, class ASC NULLS FIRST) AS bytes
    FROM (
      WITH _drawn_draws AS (
        SELECT DISTINCT pg_catalog.md5(text) AS draw
        FROM _nb_examples
        WHERE pg_catalog.octet_length(text) < 100000
        ORDER BY draw ASC
        LIMIT 3000
      )
      SELECT text, label, draw, pg_catalog.count(*) AS weight
      FROM _nb_examples
      JOIN _drawn_draws ON draw = pg_catalog.md5(text)
      GROUP BY text, label, draw
    ) AS drawn
    JOIN (
      SELECT class, spelling, pg_catalog.count(*) OVER () AS classes FROM _nb_leaves
    ) AS sized
      ON spelling = drawn.label
  )
  SELECT doc, text, node, weight
  FROM _held_out_numbered
  WHERE bytes <= 2000000 AND doc * classes <= 200000
),
_nb_cells AS MATERIALIZED (
  WITH _held_out_doc_terms AS (
    SELECT doc, term, pg_catalog.count(*) AS count
    FROM (
      SELECT
        doc,
        pg_catalog.unnest((SELECT (SELECT CASE
          WHEN {{ given.max_ngrams }} > 1
          THEN pg_catalog.array_cat(CASE
            WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE (_terms_of_words)[1:0]
          END, ARRAY(SELECT pg_catalog.unnest(ARRAY(SELECT CASE
            WHEN _ngrams_size = 2 THEN (_terms_of_words)[_ngrams_i] || ' ' || _ngrams_item
            ELSE pg_catalog.array_to_string((_terms_of_words)[_ngrams_i:(_ngrams_i + _ngrams_size - 1)], ' ')
          END FROM pg_catalog.unnest((_terms_of_words)[_ngrams_size:2147483646]) WITH ORDINALITY AS listed(_ngrams_item, _ngrams_i))) FROM pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(GREATEST({{ given.min_ngrams }}, 2), {{ given.max_ngrams }}))) WITH ORDINALITY AS listed(_ngrams_size, _ngrams_size_position)))
          ELSE _terms_of_words
        END FROM (SELECT CASE
          WHEN {{ given.stop_list }} IS NOT NULL
          THEN ARRAY(SELECT _terms_token FROM pg_catalog.unnest(_terms_tokens) WITH ORDINALITY AS listed(_terms_token, _terms_token_position) WHERE (NOT (_terms_token = ANY({{ given.stop_list }}))))
          ELSE _terms_tokens
        END AS _terms_of_words OFFSET 0) AS step) FROM (SELECT {%- if given.tokenizer == 'words' %}
          {{ sqlnb.postgres__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.postgres__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.postgres__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.postgres__whitespace_tokens(given) }}
        {%- endif %} AS _terms_tokens OFFSET 0) AS step)) AS term,
        1 AS count
      FROM _nb_held
    ) AS occurrences
    GROUP BY doc, term
  ),
  _held_out_scaled AS (SELECT doc, term, value FROM (
    WITH _term_values_unscaled AS (
      SELECT
        doc, doc_terms.term, count,
        CASE
          WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN 1
          WHEN ('{{ given.weighting }}' = 'tfidf') THEN count * idf
          ELSE count
        END AS value,
        vocabulary.term IS NOT NULL AS is_known
      FROM _held_out_doc_terms AS doc_terms
      LEFT JOIN _nb_vocabulary AS vocabulary ON vocabulary.term = doc_terms.term
    )
    SELECT
      doc, term, count, is_known,
      CAST(value AS DOUBLE PRECISION) / CASE
        WHEN ('{{ given.weighting }}' = 'tfidf') THEN pg_catalog.sqrt(pg_catalog.sum(value * value) OVER (PARTITION BY doc))
        ELSE 1
      END AS value
    FROM _term_values_unscaled
  ) AS term_values),
  _held_out_plain AS (
    SELECT
      doc, term,
      CAST(CASE
        WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN 1
        WHEN ('{{ given.weighting }}' = 'tfidf') THEN count * 1
        ELSE count
      END AS DOUBLE PRECISION) AS value
    FROM _held_out_doc_terms
  ),
  _held_out_joined AS (
    SELECT
      terms.doc, terms.term, counts.node, value, counts.node = held.node AS is_own, counts.count AS full_count,
      CASE WHEN counts.node = held.node THEN held.weight ELSE 0 END AS held_weight
    FROM ({%- if (given.weighting == 'tfidf') %}
      SELECT * FROM _held_out_scaled
    {%- elif not (given.weighting == 'tfidf') %}
      SELECT * FROM _held_out_plain
    {%- endif %}) AS terms
    JOIN _nb_held AS held ON held.doc = terms.doc
    JOIN _nb_counts AS counts ON counts.term = terms.term
  ),
  _held_out_rests AS (SELECT *, GREATEST(full_count - value * held_weight, 0) AS count FROM _held_out_joined)
  SELECT *, pg_catalog.sum(count) OVER (PARTITION BY doc, term) AS all_count
  FROM _held_out_rests
),
_nb_remaining AS MATERIALIZED (
  WITH _held_out_sizes AS (
    SELECT
      doc, pg_catalog.min(node) AS own, pg_catalog.min(held_weight) AS copies, pg_catalog.sum(value) AS length,
      COALESCE(pg_catalog.sum(value) FILTER(WHERE all_count > 1e-9), 0) AS known_terms,
      pg_catalog.count(*) FILTER(WHERE all_count <= 1e-9) AS dropped_terms
    FROM _nb_cells
    WHERE is_own
    GROUP BY doc
  ),
  _held_out_rests AS (
    SELECT
      doc, node, parent, own, length, known_terms,
      weight - CASE WHEN node = own THEN copies ELSE 0 END AS weight,
      GREATEST(total - length * CASE WHEN node = own THEN copies ELSE 0 END, 0) AS total,
      GREATEST(vocabulary_size - dropped_terms, 1) AS vocabulary_size
    FROM _held_out_sizes
    CROSS JOIN _nb_nodes
  )
  SELECT
    *,
    pg_catalog.sum(total) OVER (PARTITION BY doc) AS family_total,
    CASE
      WHEN ('{{ given.variant }}' IN ('multinomial', 'bernoulli'))
      THEN pg_catalog.ln(CAST(weight AS DOUBLE PRECISION) / pg_catalog.sum(weight) OVER (PARTITION BY doc))
      ELSE 0
    END AS log_prior
  FROM _held_out_rests
  WHERE weight > 0
),
_nb_scores AS NOT MATERIALIZED ({%- if given.variant == 'multinomial' %}
  WITH _multinomial_lifts AS (
    SELECT
      doc, node, ARRAY[pg_catalog.sum(value * pg_catalog.ln(1 + count / CAST('{{ given.alpha }}' AS DOUBLE PRECISION)))] AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * pg_catalog.ln(CAST(alpha AS DOUBLE PRECISION) / (total + alpha * vocabulary_size)) + COALESCE((lifts.lifts)[position], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _multinomial_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS "position", CAST('{{ given.alpha }}' AS DOUBLE PRECISION) AS "alpha") AS alphas
{%- elif given.variant == 'complement' %}
  WITH _complement_lifts AS (
    SELECT
      doc, node,
      ARRAY[pg_catalog.sum(value * pg_catalog.ln(
        1 + CAST(count AS DOUBLE PRECISION) / (GREATEST(all_count - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE PRECISION))
      ))] AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * pg_catalog.ln(
      CAST(GREATEST(family_total - total, 0) AS DOUBLE PRECISION) / alpha + vocabulary_size
    ) + COALESCE((lifts.lifts)[position], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _complement_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS "position", CAST('{{ given.alpha }}' AS DOUBLE PRECISION) AS "alpha") AS alphas
{%- elif given.variant == 'bernoulli' %}
  WITH _bernoulli_histogram AS (SELECT node, count, pg_catalog.count(*) AS terms FROM _nb_counts GROUP BY node, count),
  _bernoulli_sizes AS (
    SELECT node, weight
    FROM _nb_nodes
    UNION
    SELECT node, nodes.weight - held.weight
    FROM _nb_held AS held
    JOIN _nb_nodes AS nodes USING (node)
  ),
  _bernoulli_absences AS (
    SELECT
      node, weight,
      ARRAY[pg_catalog.sum(terms * pg_catalog.ln(CAST((
        GREATEST(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)
      ) AS DOUBLE PRECISION) / (weight + CAST('{{ given.alpha }}' AS DOUBLE PRECISION))))] AS changes
    FROM _bernoulli_sizes
    JOIN _bernoulli_histogram USING (node)
    GROUP BY node, weight
  ),
  _bernoulli_lifts AS (
    SELECT
      doc, node,
      ARRAY[pg_catalog.sum(pg_catalog.ln(
        CAST((1 + count / CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) * (rest + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)) AS DOUBLE PRECISION) / (
          GREATEST(rest - full_count, 0) + CAST('{{ given.alpha }}' AS DOUBLE PRECISION)
        )
      ))] AS lifts
    FROM (
      SELECT cells.*, weight - held_weight AS rest
      FROM _nb_cells AS cells
      JOIN _nb_nodes AS nodes ON nodes.node = cells.node
    ) AS sqlnb_rows
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + vocabulary_size * pg_catalog.ln(CAST((weight + alpha) AS DOUBLE PRECISION) / (weight + 2 * alpha)) + COALESCE((changes)[position], 0) + known_terms * pg_catalog.ln(CAST(alpha AS DOUBLE PRECISION) / (weight + alpha)) + COALESCE((lifts.lifts)[position], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _bernoulli_lifts AS lifts USING (doc, node)
  LEFT JOIN _bernoulli_absences USING (node, weight)
  CROSS JOIN (SELECT 1 AS "position", CAST('{{ given.alpha }}' AS DOUBLE PRECISION) AS "alpha") AS alphas
{%- endif %}),
_nb_calibration AS NOT MATERIALIZED (
  SELECT *
  FROM (
    WITH _calibrate_gaps AS (
      SELECT
        scores.doc, scores.node = held.node AS is_right,
        (pg_catalog.max(log_score) OVER (PARTITION BY scores.doc) - log_score) * (CAST(1 AS DOUBLE PRECISION) / (
          1 * pg_catalog.power(1 + known_terms, CASE WHEN ('{{ given.weighting }}' = 'tfidf') THEN 0 ELSE 0.5 END) * pg_catalog.power((pg_catalog.abs(1) + 0.001), 0)
        )) AS gap,
        pg_catalog.row_number() OVER (PARTITION BY scores.doc ORDER BY log_score DESC NULLS LAST, scores.node ASC) AS place
      FROM _nb_scores AS scores
      JOIN _nb_held AS held ON held.doc = scores.doc
    ),
    _calibrate_sized AS (
      SELECT
        *,
        pg_catalog.count(CASE WHEN place = 1 THEN 1 END) OVER () AS size,
        pg_catalog.avg(CAST(CASE WHEN place = 2 THEN gap END AS float8)) OVER () AS usual_margin
      FROM _calibrate_gaps
    ),
    _calibrate_grid AS (SELECT pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(-40, 16))) AS step),
    _calibrate_tried AS (
      SELECT *, usual_margin * pg_catalog.power(2, CAST(step AS DOUBLE PRECISION) / 8) AS temperature
      FROM _calibrate_sized
      CROSS JOIN _calibrate_grid
      WHERE usual_margin > 1e-9
    ),
    _calibrate_misses AS (
      SELECT
        pg_catalog.min(temperature) AS temperature, step,
        CAST(1 AS DOUBLE PRECISION) / pg_catalog.sum(
          CASE WHEN (((-gap) - 0) * (CAST(1 AS DOUBLE PRECISION) / temperature)) < -300 THEN 0 ELSE pg_catalog.exp((((-gap) - 0) * (CAST(1 AS DOUBLE PRECISION) / temperature))) END
        ) - CAST(pg_catalog.max(CASE WHEN place = 1 AND is_right THEN size ELSE 0 END) + 1 AS DOUBLE PRECISION) / (pg_catalog.max(size) + 2) AS miss
      FROM _calibrate_tried
      GROUP BY step, doc
    ),
    _calibrate_best AS (
      SELECT pg_catalog.min(temperature) AS temperature
      FROM _calibrate_misses
      GROUP BY step
      ORDER BY pg_catalog.sum(miss * miss) ASC, step ASC
      LIMIT 1
    )
    SELECT
      name,
      CASE name
        WHEN 'temperature' THEN temperature
        WHEN 'length_power' THEN CASE WHEN ('{{ given.weighting }}' = 'tfidf') THEN 0 ELSE 0.5 END
        ELSE 1
      END AS value
    FROM _calibrate_best
    CROSS JOIN (VALUES ('temperature'), ('length_power'), ('is_calibrated')) AS names(name)
  ) AS sqlnb_rows
  WHERE {{ given.calibrate }}
)
SELECT *
FROM (
  WITH _train_classes AS (SELECT class, label, documents, documents AS weight FROM _nb_leaves),
  _train_sizes AS (SELECT pg_catalog.count(*) AS terms, pg_catalog.count(DISTINCT node) AS classes FROM _nb_counts),
  _train_settings AS (
    SELECT name, text, value
    FROM (
      SELECT name, (CAST(text AS text) COLLATE "C") AS text, CAST(value AS DOUBLE PRECISION) AS value
      FROM (VALUES
        ('variant', '{{ given.variant }}', NULL), ('alpha', NULL, CAST('{{ given.alpha }}' AS DOUBLE PRECISION)), ('norm', NULL, 0),
        ('cost', NULL, CAST('1.0' AS DOUBLE PRECISION)), ('tokenizer', '{{ given.tokenizer }}', NULL),
        ('tokenizer_version', NULL, 2), ('unknown', 'ignore', NULL), ('ngrams', NULL, {{ given.min_ngrams }}),
        ('ngrams', NULL, {{ given.max_ngrams }}), ('markers', NULL, 0), ('min_df', '1', NULL), ('max_df', '1.0', NULL),
        ('weighting', '{{ given.weighting }}', NULL), ('sublinear_tf', NULL, 0), ('label_column', {{ given.label_name }}, 1),
        ('text_column', {{ given.text_name }}, 1)) AS listed(name, text, value)
    ) AS settings
    UNION ALL
    SELECT name, NULL, value
    FROM _nb_calibration
    UNION ALL
    SELECT 'model_rows', NULL, NULL
    UNION ALL
    SELECT
      'format_version', NULL,
      CASE
        WHEN CAST(CASE WHEN (terms = 0) THEN 'sqlnb: ' || 'There is nothing to train on: no row has both a label and a text with a term.' END AS boolean)
        THEN NULL
        WHEN CAST(CASE WHEN (classes > 50000) THEN 'sqlnb: ' || 'The labels are too many to be classes. Check the label column.' END AS boolean)
        THEN NULL
        ELSE 2
      END
    FROM _train_sizes
  )
  SELECT
    kind, name, term, class, parent, label, text,
    CASE
      WHEN name = 'model_rows' THEN CAST(pg_catalog.count(NULLIF(kind, 'setting')) OVER () AS DOUBLE PRECISION)
      ELSE value
    END AS value,
    documents, occurrences
  FROM (
    SELECT
      'class' AS kind, (CAST(NULL AS text) COLLATE "C") AS name, (CAST(NULL AS text) COLLATE "C") AS term, class,
      CAST(NULL AS INT) AS parent, label, (CAST(NULL AS text) COLLATE "C") AS text,
      CAST(weight AS DOUBLE PRECISION) AS value, CAST(documents AS BIGINT) AS documents,
      CAST(NULL AS DOUBLE PRECISION) AS occurrences
    FROM _train_classes
    UNION ALL
    SELECT 'setting', name, NULL, NULL, NULL, NULL, text, value, NULL, NULL
    FROM _train_settings
    UNION ALL
    SELECT 'stop_word', NULL, term, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM (SELECT pg_catalog.unnest({{ given.stop_list }}) AS "term") AS stop_words
    UNION ALL
    SELECT 'term', NULL, term, NULL, NULL, NULL, NULL, idf, documents, occurrences
    FROM _nb_vocabulary
    UNION ALL
    SELECT 'count', NULL, term, node, NULL, NULL, NULL, count, documents, occurrences
    FROM _nb_counts
    UNION ALL
    SELECT kind, NULL, term, class, parent, NULL, NULL, value, NULL, NULL
    FROM _nb_weights
  ) AS rows
) AS sqlnb_rows
{%- endmacro %}

{% macro postgres__predict(given) -%}
WITH _nb_settings AS MATERIALIZED ({{ sqlnb.postgres__nb_settings(given) }}),
_nb_completeness AS NOT MATERIALIZED ({{ sqlnb.postgres__nb_completeness(given) }}),
_nb_leaves AS MATERIALIZED (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS MATERIALIZED (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS MATERIALIZED (
  SELECT
    class AS node,
    pg_catalog.max(CASE WHEN kind = 'bias' THEN value END) AS bias,
    pg_catalog.max(CASE WHEN kind = 'base' THEN value END) AS base,
    pg_catalog.max(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS MATERIALIZED ({{ sqlnb.postgres__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _predict_texts AS (
    SELECT
      CASE
        WHEN CAST(CASE WHEN (pg_catalog.octet_length((CAST({{ given.text }} AS text) COLLATE "C")) > 64000000) THEN 'sqlnb: ' || 'A document is longer than the limit of 64 MB.' END AS boolean)
        THEN NULL
        ELSE (CAST({{ given.text }} AS text) COLLATE "C")
      END AS text
    FROM (SELECT * FROM {{ given.source }}) AS source
  ),
  _nb_documents AS (
    SELECT pg_catalog.md5(text) AS doc, pg_catalog.min(text) AS text, CAST(NULL AS INT) AS actual
    FROM _predict_texts
    WHERE text IS NOT NULL
    GROUP BY 1
  ),
  _predict_predictions AS (
    SELECT
      doc AS sqlnb_doc,
      CASE
        WHEN (
          COALESCE(CAST({{ given.min_probability }} AS DOUBLE PRECISION), threshold) IS NULL
          OR known_terms > 0
          AND probability >= COALESCE(CAST({{ given.min_probability }} AS DOUBLE PRECISION), threshold)
        ) THEN label
        ELSE {{ given.otherwise }}
      END AS sqlnb_label,
      probability AS sqlnb_probability, margin AS sqlnb_margin, CAST(known_terms AS BIGINT) AS sqlnb_known_terms
    FROM (
      WITH _decisions_class_odds AS ({{ sqlnb.postgres__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.postgres__decisions_sums(given) }})
      SELECT
        sums.doc, actual, known_terms, sharpness, class, CAST(1 AS DOUBLE PRECISION) / total AS probability,
        CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin,
        CAST(COALESCE(actual_odds, 0) AS DOUBLE PRECISION) / total AS actual_probability
      FROM _decisions_sums AS sums
    ) AS decisions
    JOIN _nb_leaves AS leaves ON leaves.class = decisions.class
    LEFT JOIN _nb_thresholds AS thresholds ON thresholds.class = decisions.class
  )
  SELECT
    sqlnb_source.*, sqlnb_label AS predicted_label, sqlnb_probability AS probability, sqlnb_margin AS margin,
    sqlnb_known_terms AS known_terms
  FROM (SELECT * FROM {{ given.source }}) AS sqlnb_source
  LEFT JOIN _predict_predictions ON sqlnb_doc = pg_catalog.md5((CAST({{ given.text }} AS text) COLLATE "C"))
  WHERE (SELECT is_whole FROM _nb_completeness)
) AS sqlnb_rows
{%- endmacro %}

{% macro postgres__evaluate(given) -%}
WITH _nb_settings AS MATERIALIZED ({{ sqlnb.postgres__nb_settings(given) }}),
_nb_completeness AS NOT MATERIALIZED ({{ sqlnb.postgres__nb_completeness(given) }}),
_nb_leaves AS MATERIALIZED (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS MATERIALIZED (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS MATERIALIZED (
  SELECT
    class AS node,
    pg_catalog.max(CASE WHEN kind = 'bias' THEN value END) AS bias,
    pg_catalog.max(CASE WHEN kind = 'base' THEN value END) AS base,
    pg_catalog.max(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS MATERIALIZED ({{ sqlnb.postgres__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _evaluate_examples AS (
    SELECT
      CASE
        WHEN CAST(CASE WHEN (pg_catalog.octet_length((CAST(text AS text) COLLATE "C")) > 64000000) THEN 'sqlnb: ' || 'A document is longer than the limit of 64 MB.' END AS boolean)
        THEN NULL
        ELSE (CAST(text AS text) COLLATE "C")
      END AS text,
      (CAST(label AS text) COLLATE "C") AS spelling, label
    FROM (SELECT {{ given.text }} AS "text", {{ given.label }} AS "label" FROM (SELECT * FROM {{ given.source }}) AS sqlnb_rows) AS arguments
    WHERE
      text IS NOT NULL
      AND NOT (label IS NULL OR CASE
        WHEN pg_catalog.ascii((CAST(label AS text) COLLATE "C")) BETWEEN 33 AND 126
        THEN (CAST(label AS text) COLLATE "C") = 'NaN'
        AND CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END = 'DOUBLE'
        ELSE ((CAST(label AS text) COLLATE "C") ~ ('^(?:' || E'[\\u0009-\\u000A\\u000C-\\u000D \\u00A0\\u1680\\u2000-\\u200A\\u2028-\\u2029\\u202F\\u205F\\u3000]*' || ')$'))
      END)
      AND CASE
        WHEN CAST(CASE WHEN (CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END LIKE '%]'
        OR CASE WHEN pg_catalog.pg_typeof(label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(label) AS text) END LIKE 'ARRAY%') THEN 'sqlnb: ' || 'The label column holds several labels per text, and the model was trained on one. Choose one for each.' END AS boolean)
        THEN NULL
        ELSE TRUE
      END
  ),
  _evaluate_known AS (
    SELECT spelling, pg_catalog.min(class) AS class
    FROM (SELECT DISTINCT spelling, label AS given FROM _evaluate_examples) AS labels
    JOIN (
      SELECT class, label FROM _nb_leaves
    ) AS classes
      ON CASE
        WHEN CASE WHEN pg_catalog.pg_typeof(classes.label) IN ('text', 'varchar', 'bpchar') OR pg_catalog.pg_typeof(classes.label)::oid >= 16384 THEN 'VARCHAR' WHEN pg_catalog.pg_typeof(classes.label) IN ('float4', 'float8') THEN 'DOUBLE' ELSE CAST(pg_catalog.pg_typeof(classes.label) AS text) END = 'VARCHAR'
        THEN (CAST(given AS text) COLLATE "C") = (CAST(classes.label AS text) COLLATE "C")
        ELSE pg_catalog.regexp_replace((pg_catalog.lower((CAST(given AS text) COLLATE "C") COLLATE "und-x-icu") COLLATE "C"), E'\\.0+$', '') = pg_catalog.regexp_replace((pg_catalog.lower((CAST(classes.label AS text) COLLATE "C") COLLATE "und-x-icu") COLLATE "C"), E'\\.0+$', '')
      END
    GROUP BY spelling
  ),
  _nb_documents AS (
    SELECT
      pg_catalog.row_number() OVER (ORDER BY pg_catalog.md5(text) ASC, spelling ASC) AS doc,
      text,
      COALESCE(class, -pg_catalog.dense_rank() OVER (ORDER BY spelling ASC)) AS actual
    FROM _evaluate_examples
    LEFT JOIN _evaluate_known USING (spelling)
  ),
  _evaluate_decisions AS (
    WITH _decisions_class_odds AS ({{ sqlnb.postgres__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.postgres__decisions_sums(given) }})
    SELECT
      sums.doc, actual, known_terms, sharpness, class, CAST(1 AS DOUBLE PRECISION) / total AS probability,
      CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin,
      CAST(COALESCE(actual_odds, 0) AS DOUBLE PRECISION) / total AS actual_probability
    FROM _decisions_sums AS sums
  ),
  _evaluate_pairs AS (
    SELECT 1 AS part, actual, class AS predicted, pg_catalog.count(*) AS count
    FROM _evaluate_decisions
    GROUP BY actual, class
  ),
  _evaluate_errors AS (
    SELECT
      (
        WITH _calibration_error_bins AS (
          SELECT
            pg_catalog.count(*) AS size,
            pg_catalog.abs(pg_catalog.sum(probability - CAST(class = actual AS INT))) AS miss
          FROM _evaluate_decisions
          GROUP BY pg_catalog.ceil(15 * probability)
        )
        SELECT CAST(pg_catalog.sum(miss) AS DOUBLE PRECISION) / pg_catalog.sum(size)
        FROM _calibration_error_bins
      ) AS ece
  )
  SELECT
    accuracy, macro_f1, ece,
    (SELECT GREATEST(
      0,
      LEAST(
        CAST((accuracy + CAST(_bound_pull AS DOUBLE PRECISION) / 2 + (
          ((-1) * CAST(1.959963984540054 AS DOUBLE PRECISION)) * pg_catalog.sqrt((
            accuracy * (1 - accuracy) + CAST(_bound_pull AS DOUBLE PRECISION) / 4
          ) / CAST(documents AS DOUBLE PRECISION))
        )) AS DOUBLE PRECISION) / (1 + _bound_pull),
        1
      )
    ) FROM (SELECT (
      pg_catalog.power(((-1) * CAST(1.959963984540054 AS DOUBLE PRECISION)), 2) / CAST(documents AS DOUBLE PRECISION)
    ) AS _bound_pull OFFSET 0) AS step) AS accuracy_low,
    (SELECT GREATEST(
      0,
      LEAST(
        CAST((accuracy + CAST(_bound_pull AS DOUBLE PRECISION) / 2 + (
          (1 * CAST(1.959963984540054 AS DOUBLE PRECISION)) * pg_catalog.sqrt((
            accuracy * (1 - accuracy) + CAST(_bound_pull AS DOUBLE PRECISION) / 4
          ) / CAST(documents AS DOUBLE PRECISION))
        )) AS DOUBLE PRECISION) / (1 + _bound_pull),
        1
      )
    ) FROM (SELECT (
      pg_catalog.power((1 * CAST(1.959963984540054 AS DOUBLE PRECISION)), 2) / CAST(documents AS DOUBLE PRECISION)
    ) AS _bound_pull OFFSET 0) AS step) AS accuracy_high,
    documents
  FROM _evaluate_errors
  CROSS JOIN _nb_completeness
  LEFT JOIN (
    SELECT
      part,
      CAST(pg_catalog.sum(hits) AS DOUBLE PRECISION) / pg_catalog.sum(support) AS accuracy,
      pg_catalog.avg(CAST(f1 AS float8)) AS macro_f1,
      CAST(2 * pg_catalog.sum(hits) AS DOUBLE PRECISION) / pg_catalog.sum(support + predicted) AS micro_f1,
      CAST(pg_catalog.sum(support) AS BIGINT) AS documents
    FROM (
      WITH _tallies_pairs AS (
        SELECT * FROM _evaluate_pairs
      ), _tallies_sides(part, class, support, predicted, hits) AS (
        SELECT part, actual, count, 0, CASE WHEN actual = predicted THEN count ELSE 0 END
        FROM _tallies_pairs
        UNION ALL
        SELECT part, predicted, 0, count, 0
        FROM _tallies_pairs
      ),
      _tallies_sums AS (
        SELECT
          part, class, CAST(pg_catalog.sum(support) AS BIGINT) AS support,
          CAST(pg_catalog.sum(predicted) AS BIGINT) AS predicted, CAST(pg_catalog.sum(hits) AS DOUBLE PRECISION) AS hits
        FROM _tallies_sides
        WHERE class IS NOT NULL
        GROUP BY part, class
      )
      SELECT
        *,
        CAST(hits AS DOUBLE PRECISION) / GREATEST(predicted, 1) AS precision,
        CAST(hits AS DOUBLE PRECISION) / GREATEST(support, 1) AS recall,
        CAST(2 * hits AS DOUBLE PRECISION) / (predicted + support) AS f1
      FROM _tallies_sums
    ) AS tallies
    GROUP BY part
  ) AS metrics
    ON part = 1
  WHERE
    CASE
      WHEN CAST(CASE WHEN (documents IS NULL) THEN 'sqlnb: ' || 'No row has both a label and a text.' END AS boolean)
      THEN NULL
      ELSE is_whole
    END
) AS sqlnb_rows
{%- endmacro %}

{% macro postgres__check(given) -%}
WITH _nb_settings AS NOT MATERIALIZED ({{ sqlnb.postgres__nb_settings(given) }}),
_nb_completeness AS NOT MATERIALIZED ({{ sqlnb.postgres__nb_completeness(given) }}),
_nb_leaves AS MATERIALIZED (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS MATERIALIZED (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS MATERIALIZED (
  SELECT
    class AS node,
    pg_catalog.max(CASE WHEN kind = 'bias' THEN value END) AS bias,
    pg_catalog.max(CASE WHEN kind = 'base' THEN value END) AS base,
    pg_catalog.max(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS MATERIALIZED ({{ sqlnb.postgres__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _check_probes AS (SELECT name, text, class, value FROM {{ given.model }} WHERE kind = 'probe'),
  _nb_documents AS (
    SELECT name AS doc, pg_catalog.min(text) AS text, CAST(NULL AS INT) AS actual FROM _check_probes GROUP BY name
  ),
  _check_misses AS (
    SELECT
      name,
      COALESCE(CAST(pg_catalog.abs(log_score - value) AS DOUBLE PRECISION) / GREATEST(pg_catalog.abs(value), 1), 1) AS miss
    FROM _check_probes AS probes
    LEFT JOIN (
      WITH _scores_terms AS ({{ sqlnb.postgres__scores_terms(given) }}),
      _scores_sums AS MATERIALIZED (
        SELECT
          doc, node, pg_catalog.sum(value * lift) AS lift, pg_catalog.sum(value) AS total,
          pg_catalog.sqrt(pg_catalog.sum(value * value)) AS length, pg_catalog.sum(known) AS known_terms
        FROM _scores_terms
        GROUP BY doc, node
      )
      SELECT
        documents.doc, actual, COALESCE(shared.known_terms, 0) AS known_terms, nodes.node AS class,
        bias + CAST((
          scale * ((base * COALESCE(shared.total, 0)) + COALESCE(shared.lift, 0) + COALESCE(own.lift, 0))
        ) AS DOUBLE PRECISION) / CASE WHEN (weighting = 'tfidf') THEN COALESCE(shared.length, 1) ELSE 1 END AS log_score
      FROM _nb_documents AS documents
      LEFT JOIN _scores_sums AS shared ON shared.doc = documents.doc AND shared.node = 0
      CROSS JOIN _nb_settings
      CROSS JOIN _nb_node_weights AS nodes
      LEFT JOIN _scores_sums AS own ON own.doc = documents.doc AND own.node = nodes.node
    ) AS scores
      ON doc = name AND scores.class = probes.class
  )
  SELECT
    CASE
      WHEN CAST(CASE WHEN (pg_catalog.count(*) = 0) THEN 'sqlnb: ' || 'The model has no probes. Only export writes them.' END AS boolean)
      THEN NULL
      ELSE pg_catalog.max(miss) < 1e-9
    END AS passed,
    pg_catalog.count(DISTINCT name) AS probes, pg_catalog.max(miss) AS largest_error,
    pg_catalog.min(CASE WHEN miss >= 1e-9 THEN name END) AS failed_probe
  FROM _check_misses
) AS sqlnb_rows
{%- endmacro %}

{% macro postgres__fold(given) -%}
pg_catalog.replace(
  pg_catalog.replace(
    (pg_catalog.lower(pg_catalog.replace(
      CASE
        WHEN ({{ given.text }} ~ E'[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\U0001F004-\\U0001F3FA\\U0001F400-\\U0001FAFF]')
        THEN normalize(pg_catalog.replace(
          pg_catalog.regexp_replace(CASE
            WHEN ({{ given.text }} ~ E'[\\uFF01-\\uFFE6]')
            THEN pg_catalog.translate(
              {{ given.text }},
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              E'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&''()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE {{ given.text }}
          END, E'[\\u00AD\\u034F\\u0600-\\u0605\\u061C\\u06DD\\u070F\\u0890-\\u0891\\u08E2ᅟ-ᅠ\\u180B-\\u180F\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fㅤ\\uFE00-\\uFE0F\\uFEFFﾠ\\uFFF9-\\uFFFB\\U000110BD\\U000110CD\\U00013430-\\U0001343F\\U0001BCA0-\\U0001BCA3\\U0001D173-\\U0001D17A\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]', '', 'g'),
          ' ', ' '
        ), NFC)
        ELSE {{ given.text }}
      END,
      'İ', 'i'
    ) COLLATE "und-x-icu") COLLATE "C"),
    'ς', 'σ'
  ),
  'ß', 'ss'
)
{%- endmacro %}

{% macro postgres__lines(given) -%}
pg_catalog.string_to_array((CAST({{ given.text }} AS text) COLLATE "C"), nullif('
', ''))
{%- endmacro %}

{% macro postgres__words_tokens(given) -%}
CASE
  WHEN pg_catalog.octet_length(text) BETWEEN 2 AND 40 AND NOT (text ~ '[^0-9_a-z]') THEN ARRAY[text]
  ELSE ARRAY(SELECT _pieces_piece FROM pg_catalog.unnest(pg_catalog.string_to_array(CASE
    WHEN pg_catalog.octet_length(text) = pg_catalog.length(text)
    THEN pg_catalog.regexp_replace(pg_catalog.replace(
      pg_catalog.replace(pg_catalog.replace((pg_catalog.lower(text COLLATE "und-x-icu") COLLATE "C"), '
', ' '), ', ', ' '),
      '. ', ' '
    ), E'[^ 0-9A-Z_a-zÀ-\\u05EA\\u0620-ॐ०-९Ḁ-ỿ][^0-9A-Z_a-zÀ-\\u05EA\\u0620-ॐ०-९Ḁ-ỿ]*', ' ', 'g')
    WHEN NOT (text ~ E'(?:[^\\u0000-\\u00A7\\u00AB\\u00B0\\u00BB\\u00BF-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\\u05D0-\\u05EA\\u060C\\u061F-\\u064A\\u0900-ॐ\\u0964०-९Ạ-ỿ\\u2010-\\u2026\\u20AC]|[नरळ\\u094D][\\u093C])|(?:^|[^\\u0900-ॐ])[\\u0900-\\u0903\\u093A-\\u094F]')
    THEN COALESCE(
      pg_catalog.array_to_string(ARRAY(SELECT _split_piece FROM pg_catalog.unnest(pg_catalog.string_to_array(pg_catalog.replace(
        pg_catalog.regexp_replace(pg_catalog.replace(
          pg_catalog.replace(pg_catalog.replace((pg_catalog.lower(text COLLATE "und-x-icu") COLLATE "C"), '
', ' '), ', ', ' '),
          '. ', ' '
        ), E'[^ 0-9A-Z_a-zÀ-\\u05EA\\u0620-ॐ०-९Ḁ-ỿ][^0-9A-Z_a-zÀ-\\u05EA\\u0620-ॐ०-९Ḁ-ỿ]*', ' ', 'g'),
        'ς', 'σ'
      ), nullif(' ', ''))) WITH ORDINALITY AS listed(_split_piece, _split_piece_position) WHERE (pg_catalog.length(_split_piece) > 1)), ' '),
      ''
    )
    ELSE pg_catalog.array_to_string(ARRAY(SELECT CASE
      WHEN _words_i % 2 = 1
      THEN COALESCE(
        pg_catalog.array_to_string(ARRAY(SELECT _split_piece FROM pg_catalog.unnest(pg_catalog.string_to_array(_words_part, nullif(' ', ''))) WITH ORDINALITY AS listed(_split_piece, _split_piece_position) WHERE (pg_catalog.length(_split_piece) > 1)), ' '),
        ''
      )
      WHEN (_words_part ~ E'^[0-9\\U0001F1E6-\\U0001F1FF]') THEN _words_part
      ELSE pg_catalog.array_to_string((SELECT pg_catalog.array_cat(_ngrams_items, ARRAY(SELECT
        pg_catalog.concat_ws('', pg_catalog.unnest((_ngrams_items)[1:(pg_catalog.cardinality(_ngrams_items) - 2 + 1)]), pg_catalog.unnest((_ngrams_items)[(1 + 1):(pg_catalog.cardinality(_ngrams_items) - 2 + 1 + 1)])))) FROM (SELECT pg_catalog.string_to_array(_words_part, nullif('', '')) AS _ngrams_items OFFSET 0) AS step), ' ')
    END FROM pg_catalog.unnest(pg_catalog.string_to_array(pg_catalog.regexp_replace((' ' || pg_catalog.array_to_string(ARRAY(SELECT CASE
      WHEN _fence_by_word_i % 2 = 0
      THEN pg_catalog.regexp_replace(pg_catalog.replace(
        pg_catalog.replace(
          (pg_catalog.lower(pg_catalog.replace(
            CASE
              WHEN (_fence_by_word_part ~ E'[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\uFF01-\\uFF0F\\uFF1A-\\uFF20\\U0001F004-\\U0001F3FA\\U0001F400-\\U0001FAFF]')
              THEN normalize(pg_catalog.replace(
                pg_catalog.regexp_replace(CASE
                  WHEN (_fence_by_word_part ~ '[０-ￜ]')
                  THEN pg_catalog.translate(
                    _fence_by_word_part,
                    (
                      'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ'
                    ),
                    (
                      'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
                    )
                  )
                  ELSE _fence_by_word_part
                END, E'[\\u00AD\\u034F\\u0600-\\u0605\\u061C\\u06DD\\u070F\\u0890-\\u0891\\u08E2ᅟ-ᅠ\\u180B-\\u180F\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fㅤ\\uFE00-\\uFE0F\\uFEFFﾠ\\uFFF9-\\uFFFB\\U000110BD\\U000110CD\\U00013430-\\U0001343F\\U0001BCA0-\\U0001BCA3\\U0001D173-\\U0001D17A\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]', '', 'g'),
                ' ', ' '
              ), NFC)
              ELSE _fence_by_word_part
            END,
            'İ', 'i'
          ) COLLATE "und-x-icu") COLLATE "C"),
          'ς', 'σ'
        ),
        'ß', 'ss'
      ), E'[ก-\\u0E3Aเ-\\u0E4Eກ-\\u0ECDໜ-ໟက-ဿၐ-\\u108Fក-\\u17D3々-〇ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㄱ-ㆎㇰ-ㇿ㐀-䶿一-鿿가-힣豈-\\uFAFFｦ-ﾟ𠀀-\\U000323AF]+|[\\U0001F1E6-\\U0001F1FF]{2}|[0-9][\\u20E3]|[\\u00A9\\u00AE\\u203C\\u2049\\u2122ℹ\\u2194-\\u2199\\u21A9-\\u21AA\\u231A-\\u231B\\u2328\\u23CF\\u23E9-\\u23FA\\u24C2\\u25AA-\\u25AB\\u25B6\\u25C0\\u25FB-\\u25FE\\u2600-\\u27BF\\u2934-\\u2935\\u2B05-\\u2B07\\u2B1B-\\u2B1C\\u2B50\\u2B55\\u3030\\u303D\\u3297\\u3299\\U0001F004-\\U0001FAFF]', E'X\\&X ', 'g')
      ELSE pg_catalog.replace(
        pg_catalog.replace(
          pg_catalog.replace((pg_catalog.lower(_fence_by_word_part COLLATE "und-x-icu") COLLATE "C"), ', ', ' '),
          '. ', ' '
        ),
        'ς', 'σ'
      )
    END FROM pg_catalog.unnest(CASE
      WHEN pg_catalog.octet_length(text) > 2 * pg_catalog.length(text) AND (text ~ E'^[ -\\u007E]*[^\\u0000-ॿ]')
      THEN ARRAY['', text]
      ELSE pg_catalog.string_to_array(pg_catalog.regexp_replace(pg_catalog.replace(text, '', ' '), E'(?:[^ ]*(?:[^\\u0000-\\u00A7\\u00AB\\u00B0\\u00BB\\u00BF-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\\u05D0-\\u05EA\\u060C\\u061F-\\u064A\\u0900-ॐ\\u0964०-९Ạ-ỿ\\u2010-\\u2026\\u20AC]|[नरळ\\u094D][\\u093C])[^ ]* ?)+', E'\\&', 'g'), nullif('', ''))
    END) WITH ORDINALITY AS listed(_fence_by_word_part, _fence_by_word_i)), '')), E'[^ 0-9A-Z_a-z\\u00A9-ª\\u00AE²-³µ¹-º\\u00BC-\\u00BEÀ-ÖØ-öø-ˁ\\u02C6-ˑˠ-ˤ\\u02ECˮ\\u0300-\\u0374Ͷ-ͷͺ-ͽͿΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁ\\u0483-ԯԱ-Ֆՙՠ-ֈ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u05D0-\\u05EA\\u05EF-\\u05F2\\u0610-\\u061A\\u0620-\\u0669\\u066E-\\u06D3\\u06D5-\\u06DC\\u06DF-\\u06E8\\u06EA-\\u06FC\\u06FF\\u0710-\\u074A\\u074D-\\u07B1\\u07C0-\\u07F5\\u07FA\\u07FD\\u0800-\\u082D\\u0840-\\u085B\\u0860-\\u086A\\u0870-\\u0887\\u0889-\\u088E\\u0898-\\u08E1\\u08E3-\\u0963०-९ॱ-\\u0983অ-ঌএ-ঐও-নপ-রলশ-হ\\u09BC-\\u09C4\\u09C7-\\u09C8\\u09CB-ৎ\\u09D7ড়-ঢ়য়-\\u09E3০-ৱ৴-৹ৼ\\u09FE\\u0A01-\\u0A03ਅ-ਊਏ-ਐਓ-ਨਪ-ਰਲ-ਲ਼ਵ-ਸ਼ਸ-ਹ\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51ਖ਼-ੜਫ਼੦-\\u0A75\\u0A81-\\u0A83અ-ઍએ-ઑઓ-નપ-રલ-ળવ-હ\\u0ABC-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACDૐૠ-\\u0AE3૦-૯ૹ-\\u0AFF\\u0B01-\\u0B03ଅ-ଌଏ-ଐଓ-ନପ-ରଲ-ଳଵ-ହ\\u0B3C-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57ଡ଼-ଢ଼ୟ-\\u0B63୦-୯ୱ-୷\\u0B82-ஃஅ-ஊஎ-ஐஒ-கங-சஜஞ-டண-தந-பம-ஹ\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCDௐ\\u0BD7௦-௲\\u0C00-ఌఎ-ఐఒ-నప-హ\\u0C3C-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56ౘ-ౚౝౠ-\\u0C63౦-౯\\u0C78-\\u0C7Eಀ-\\u0C83ಅ-ಌಎ-ಐಒ-ನಪ-ಳವ-ಹ\\u0CBC-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6ೝ-ೞೠ-\\u0CE3೦-೯ೱ-\\u0CF3\\u0D00-ഌഎ-ഐഒ-\\u0D44\\u0D46-\\u0D48\\u0D4A-ൎൔ-\\u0D63൦-൸ൺ-ൿ\\u0D81-\\u0D83අ-ඖක-නඳ-රලව-ෆ\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF෦-෯\\u0DF2-\\u0DF3ก-\\u0E3Aเ-\\u0E4E๐-๙ກ-\\u0ECE໐-໙ໜ-ໟༀ\\u0F18-\\u0F19༠-༳\\u0F35\\u0F37\\u0F39\\u0F3E-ཇཉ-ཬ\\u0F71-\\u0F84\\u0F86-\\u0F97\\u0F99-\\u0FBC\\u0FC6က-၉ၐ-\\u109DႠ-ჅჇჍა-ჺჼ-ቈቊ-ቍቐ-ቖቘቚ-ቝበ-ኈኊ-ኍነ-ኰኲ-ኵኸ-ኾዀዂ-ዅወ-ዖዘ-ጐጒ-ጕጘ-ፚ\\u135D-\\u135F፩-፼ᎀ-ᎏᎠ-Ᏽᏸ-ᏽᐁ-ᙬᙯ-ᙿᚁ-ᚚᚠ-ᛪᛮ-ᛸᜀ-\\u1715ᜟ-\\u1734ᝀ-\\u1753ᝠ-ᝬᝮ-ᝰ\\u1772-\\u1773ក-\\u17D3ៗៜ-\\u17DD០-៩\\u17F0-\\u17F9\\u180B-\\u180D\\u180F-᠙ᠠ-ᡸᢀ-ᢪᢰ-ᣵᤀ-ᤞ\\u1920-\\u192B\\u1930-\\u193B᥆-ᥭᥰ-ᥴᦀ-ᦫᦰ-ᧉ᧐-᧚ᨀ-\\u1A1Bᨠ-\\u1A5E\\u1A60-\\u1A7C\\u1A7F-᪉᪐-᪙ᪧ\\u1AB0-\\u1ACE\\u1B00-ᭌ᭐-᭙\\u1B6B-\\u1B73\\u1B80-\\u1BF3ᰀ-\\u1C37᱀-᱉ᱍ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿ\\u1CD0-\\u1CD2\\u1CD4-ᳺᴀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ᾼιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼ\\u203C\\u2049⁰-ⁱ⁴-⁹ⁿ-₉ₐ-ₜ\\u20D0-\\u20F0ℂℇℊ-ℓℕℙ-ℝ\\u2122ℤΩℨK-ℭℯ-ℹℼ-ℿⅅ-ⅉⅎ\\u2150-\\u2189\\u2194-\\u2199\\u21A9-\\u21AA\\u231A-\\u231B\\u2328\\u23CF\\u23E9-\\u23FA\\u2460-⒛\\u24C2\\u24EA-\\u24FF\\u25AA-\\u25AB\\u25B6\\u25C0\\u25FB-\\u25FE\\u2600-\\u27BF\\u2934-\\u2935\\u2B05-\\u2B07\\u2B1B-\\u2B1C\\u2B50\\u2B55Ⰰ-ⳤⳫ-ⳳ\\u2CFDⴀ-ⴥⴧⴭⴰ-ⵧⵯ\\u2D7F-ⶖⶠ-ⶦⶨ-ⶮⶰ-ⶶⶸ-ⶾⷀ-ⷆⷈ-ⷎⷐ-ⷖⷘ-ⷞ\\u2DE0-\\u2DFF\\u2E2F々-〇〡-〵〸-\\u303Dぁ-\\u309Aゝ-ゟァ-ヺー-ヿㄅ-ㄯㄱ-ㆎ㆒-㆕ㆠ-ㆿㇰ-ㇿ㈠-㈩㉈-㉏\\u3251-\\u325F㊀-㊉\\u3297\\u3299\\u32B1-\\u32BF㐀-䶿一-ꒌꓐ-ꓽꔀ-ꘌꘐ-ꘫꙀ-\\uA672\\uA674-\\uA67D\\uA67F-\\uA6F1\\uA717-\\uA71FꜢ-\\uA788Ꞌ-ꟊꟐ-ꟑꟓꟕ-ꟙꟲ-\\uA827\\uA82C꠰-꠵ꡀ-ꡳ\\uA880-\\uA8C5꣐-꣙\\uA8E0-ꣷꣻꣽ-\\uA92Dꤰ-\\uA953ꥠ-ꥼ\\uA980-\\uA9C0ꧏ-꧙ꧠ-ꧾꨀ-\\uAA36ꩀ-\\uAA4D꩐-꩙ꩠ-ꩶꩺ-ꫂꫛ-ꫝꫠ-\\uAAEFꫲ-\\uAAF6ꬁ-ꬆꬉ-ꬎꬑ-ꬖꬠ-ꬦꬨ-ꬮꬰ-ꭚꭜ-ꭩꭰ-\\uABEA\\uABEC-\\uABED꯰-꯹가-힣ힰ-ퟆퟋ-ퟻ豈-ﬆﬓ-ﬗ\\uFB1D-\\uFB28\\uFB2A-\\uFB36\\uFB38-\\uFB3C\\uFB3E\\uFB40-\\uFB41\\uFB43-\\uFB44\\uFB46-\\uFBB1\\uFBD3-\\uFD3D\\uFD50-\\uFD8F\\uFD92-\\uFDC7\\uFDF0-\\uFDFB\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFE70-\\uFE74\\uFE76-\\uFEFC０-９Ａ-Ｚａ-ｚｦ-ﾾￂ-ￇￊ-ￏￒ-ￗￚ-ￜ𐀀-𐀋𐀍-𐀦𐀨-𐀺𐀼-𐀽𐀿-𐁍𐁐-𐁝𐂀-𐃺𐄇-𐄳\\U00010140-\\U00010178\\U0001018A-\\U0001018B\\U000101FD𐊀-𐊜𐊠-𐋐\\U000102E0-𐋻𐌀-𐌣𐌭-𐍊𐍐-\\U0001037A𐎀-𐎝𐎠-𐏃𐏈-𐏏𐏑-𐏕𐐀-𐒝𐒠-𐒩𐒰-𐓓𐓘-𐓻𐔀-𐔧𐔰-𐕣𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐘀-𐜶𐝀-𐝕𐝠-𐝧𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010800-\\U00010805\\U00010808\\U0001080A-\\U00010835\\U00010837-\\U00010838\\U0001083C\\U0001083F-\\U00010855\\U00010858-\\U00010876\\U00010879-\\U0001089E\\U000108A7-\\U000108AF\\U000108E0-\\U000108F2\\U000108F4-\\U000108F5\\U000108FB-\\U0001091B\\U00010920-\\U00010939\\U00010980-\\U000109B7\\U000109BC-\\U000109CF\\U000109D2-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A13\\U00010A15-\\U00010A17\\U00010A19-\\U00010A35\\U00010A38-\\U00010A3A\\U00010A3F-\\U00010A48\\U00010A60-\\U00010A7E\\U00010A80-\\U00010A9F\\U00010AC0-\\U00010AC7\\U00010AC9-\\U00010AE6\\U00010AEB-\\U00010AEF\\U00010B00-\\U00010B35\\U00010B40-\\U00010B55\\U00010B58-\\U00010B72\\U00010B78-\\U00010B91\\U00010BA9-\\U00010BAF\\U00010C00-\\U00010C48\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2\\U00010CFA-\\U00010D27\\U00010D30-\\U00010D39\\U00010E60-\\U00010E7E\\U00010E80-\\U00010EA9\\U00010EAB-\\U00010EAC\\U00010EB0-\\U00010EB1\\U00010EFD-\\U00010F27\\U00010F30-\\U00010F54\\U00010F70-\\U00010F85\\U00010FB0-\\U00010FCB\\U00010FE0-\\U00010FF6\\U00011000-\\U00011046\\U00011052-𑁵\\U0001107F-\\U000110BA\\U000110C2𑃐-𑃨𑃰-𑃹\\U00011100-\\U00011134𑄶-𑄿𑅄-𑅇𑅐-\\U00011173𑅶\\U00011180-𑇄\\U000111C9-\\U000111CC\\U000111CE-𑇚𑇜𑇡-𑇴𑈀-𑈑𑈓-\\U00011237\\U0001123E-\\U00011241𑊀-𑊆𑊈𑊊-𑊍𑊏-𑊝𑊟-𑊨𑊰-\\U000112EA𑋰-𑋹\\U00011300-\\U00011303𑌅-𑌌𑌏-𑌐𑌓-𑌨𑌪-𑌰𑌲-𑌳𑌵-𑌹\\U0001133B-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D𑍐\\U00011357𑍝-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374𑐀-𑑊𑑐-𑑙\\U0001145E-𑑡𑒀-𑓅𑓇𑓐-𑓙𑖀-\\U000115B5\\U000115B8-\\U000115C0𑗘-\\U000115DD𑘀-\\U00011640𑙄𑙐-𑙙𑚀-𑚸𑛀-𑛉𑜀-𑜚\\U0001171D-\\U0001172B𑜰-𑜻𑝀-𑝆𑠀-\\U0001183A𑢠-𑣲𑣿-𑤆𑤉𑤌-𑤓𑤕-𑤖𑤘-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U00011943𑥐-𑥙𑦠-𑦧𑦪-\\U000119D7\\U000119DA-𑧡𑧣-\\U000119E4𑨀-\\U00011A3E\\U00011A47𑩐-\\U00011A99𑪝𑪰-𑫸𑰀-𑰈𑰊-\\U00011C36\\U00011C38-𑱀𑱐-𑱬𑱲-𑲏\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6𑴀-𑴆𑴈-𑴉𑴋-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D47𑵐-𑵙𑵠-𑵥𑵧-𑵨𑵪-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-𑶘𑶠-𑶩𑻠-\\U00011EF6\\U00011F00-\\U00011F10\\U00011F12-\\U00011F3A\\U00011F3E-\\U00011F42\\U00011F50-\\U00011F59𑾰𑿀-𑿔𒀀-𒎙𒐀-𒑮𒒀-𒕃𒾐-𒿰𓀀-\\U0001342F\\U00013440-\\U00013455𔐀-𔙆𖠀-𖨸𖩀-𖩞𖩠-𖩩𖩰-𖪾𖫀-𖫉𖫐-𖫭\\U00016AF0-\\U00016AF4𖬀-\\U00016B36𖭀-𖭃𖭐-𖭙𖭛-𖭡𖭣-𖭷𖭽-𖮏𖹀-𖺖𖼀-𖽊\\U00016F4F-\\U00016F87\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4\\U00016FF0-\\U00016FF1𗀀-𘟷𘠀-𘳕𘴀-𘴈𚿰-𚿳𚿵-𚿻𚿽-𚿾𛀀-𛄢\\U0001B132𛅐-𛅒\\U0001B155𛅤-𛅧𛅰-𛋻𛰀-𛱪𛱰-𛱼𛲀-𛲈𛲐-𛲙\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001D2C0-\\U0001D2D3𝋠-𝋳𝍠-𝍸𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝟎-𝟿\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF𝼀-𝼞\\U0001DF25-\\U0001DF2A\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F𞄀-𞄬\\U0001E130-𞄽𞅀-𞅉𞅎𞊐-\\U0001E2AE𞋀-𞋹\\U0001E4D0-\\U0001E4F9𞟠-𞟦𞟨-𞟫𞟭-𞟮𞟰-𞟾\\U0001E800-\\U0001E8C4\\U0001E8C7-\\U0001E8D6\\U0001E900-\\U0001E94B\\U0001E950-\\U0001E959\\U0001EC71-\\U0001ECAB\\U0001ECAD-\\U0001ECAF\\U0001ECB1-\\U0001ECB4\\U0001ED01-\\U0001ED2D\\U0001ED2F-\\U0001ED3D\\U0001EE00-\\U0001EE03\\U0001EE05-\\U0001EE1F\\U0001EE21-\\U0001EE22\\U0001EE24\\U0001EE27\\U0001EE29-\\U0001EE32\\U0001EE34-\\U0001EE37\\U0001EE39\\U0001EE3B\\U0001EE42\\U0001EE47\\U0001EE49\\U0001EE4B\\U0001EE4D-\\U0001EE4F\\U0001EE51-\\U0001EE52\\U0001EE54\\U0001EE57\\U0001EE59\\U0001EE5B\\U0001EE5D\\U0001EE5F\\U0001EE61-\\U0001EE62\\U0001EE64\\U0001EE67-\\U0001EE6A\\U0001EE6C-\\U0001EE72\\U0001EE74-\\U0001EE77\\U0001EE79-\\U0001EE7C\\U0001EE7E\\U0001EE80-\\U0001EE89\\U0001EE8B-\\U0001EE9B\\U0001EEA1-\\U0001EEA3\\U0001EEA5-\\U0001EEA9\\U0001EEAB-\\U0001EEBB\\U0001F004-\\U0001FAFF🯰-🯹𠀀-\\U000323AF\\U000E0100-\\U000E01EF]+[\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7-\\u06E8\\u06EA-\\u06ED\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F3\\u07FD\\u0816-\\u0819\\u081B-\\u0823\\u0825-\\u0827\\u0829-\\u082D\\u0859-\\u085B\\u0898-\\u089F\\u08CA-\\u08E1\\u08E3-\\u0903\\u093A-\\u093C\\u093E-\\u094F\\u0951-\\u0957\\u0962-\\u0963\\u0981-\\u0983\\u09BC\\u09BE-\\u09C4\\u09C7-\\u09C8\\u09CB-\\u09CD\\u09D7\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A03\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A83\\u0ABC\\u0ABE-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01-\\u0B03\\u0B3C\\u0B3E-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57\\u0B62-\\u0B63\\u0B82\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCD\\u0BD7\\u0C00-\\u0C04\\u0C3C\\u0C3E-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81-\\u0C83\\u0CBC\\u0CBE-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6\\u0CE2-\\u0CE3\\u0CF3\\u0D00-\\u0D03\\u0D3B-\\u0D3C\\u0D3E-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4D\\u0D57\\u0D62-\\u0D63\\u0D81-\\u0D83\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF\\u0DF2-\\u0DF3\\u0E31\\u0E34-\\u0E3A\\u0E47-\\u0E4E\\u0EB1\\u0EB4-\\u0EBC\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F3E-\\u0F3F\\u0F71-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102B-\\u103E\\u1056-\\u1059\\u105E-\\u1060\\u1062-\\u1064\\u1067-\\u106D\\u1071-\\u1074\\u1082-\\u108D\\u108F\\u109A-\\u109D\\u135D-\\u135F\\u1712-\\u1715\\u1732-\\u1734\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17D3\\u17DD\\u180B-\\u180D\\u180F\\u1885-\\u1886\\u18A9\\u1920-\\u192B\\u1930-\\u193B\\u1A17-\\u1A1B\\u1A55-\\u1A5E\\u1A60-\\u1A7C\\u1A7F\\u1AB0-\\u1ACE\\u1B00-\\u1B04\\u1B34-\\u1B44\\u1B6B-\\u1B73\\u1B80-\\u1B82\\u1BA1-\\u1BAD\\u1BE6-\\u1BF3\\u1C24-\\u1C37\\u1CD0-\\u1CD2\\u1CD4-\\u1CE8\\u1CED\\u1CF4\\u1CF7-\\u1CF9\\u1DC0-\\u1DFF\\u20D0-\\u20F0\\u2CEF-\\u2CF1\\u2D7F\\u2DE0-\\u2DFF\\u302A-\\u302F\\u3099-\\u309A\\uA66F-\\uA672\\uA674-\\uA67D\\uA69E-\\uA69F\\uA6F0-\\uA6F1\\uA802\\uA806\\uA80B\\uA823-\\uA827\\uA82C\\uA880-\\uA881\\uA8B4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA953\\uA980-\\uA983\\uA9B3-\\uA9C0\\uA9E5\\uAA29-\\uAA36\\uAA43\\uAA4C-\\uAA4D\\uAA7B-\\uAA7D\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1\\uAAEB-\\uAAEF\\uAAF5-\\uAAF6\\uABE3-\\uABEA\\uABEC-\\uABED\\uFB1E\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\U000101FD\\U000102E0\\U00010376-\\U0001037A\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011000-\\U00011002\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011082\\U000110B0-\\U000110BA\\U000110C2\\U00011100-\\U00011102\\U00011127-\\U00011134\\U00011145-\\U00011146\\U00011173\\U00011180-\\U00011182\\U000111B3-\\U000111C0\\U000111C9-\\U000111CC\\U000111CE-\\U000111CF\\U0001122C-\\U00011237\\U0001123E\\U00011241\\U000112DF-\\U000112EA\\U00011300-\\U00011303\\U0001133B-\\U0001133C\\U0001133E-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D\\U00011357\\U00011362-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011435-\\U00011446\\U0001145E\\U000114B0-\\U000114C3\\U000115AF-\\U000115B5\\U000115B8-\\U000115C0\\U000115DC-\\U000115DD\\U00011630-\\U00011640\\U000116AB-\\U000116B7\\U0001171D-\\U0001172B\\U0001182C-\\U0001183A\\U00011930-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U0001193E\\U00011940\\U00011942-\\U00011943\\U000119D1-\\U000119D7\\U000119DA-\\U000119E0\\U000119E4\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A39\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A5B\\U00011A8A-\\U00011A99\\U00011C2F-\\U00011C36\\U00011C38-\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D8A-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-\\U00011D97\\U00011EF3-\\U00011EF6\\U00011F00-\\U00011F01\\U00011F03\\U00011F34-\\U00011F3A\\U00011F3E-\\U00011F42\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36\\U00016F4F\\U00016F51-\\U00016F87\\U00016F8F-\\U00016F92\\U00016FE4\\U00016FF0-\\U00016FF1\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E08F\\U0001E130-\\U0001E136\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EC-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94A\\U000E0100-\\U000E01EF]*| [\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7-\\u06E8\\u06EA-\\u06ED\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F3\\u07FD\\u0816-\\u0819\\u081B-\\u0823\\u0825-\\u0827\\u0829-\\u082D\\u0859-\\u085B\\u0898-\\u089F\\u08CA-\\u08E1\\u08E3-\\u0903\\u093A-\\u093C\\u093E-\\u094F\\u0951-\\u0957\\u0962-\\u0963\\u0981-\\u0983\\u09BC\\u09BE-\\u09C4\\u09C7-\\u09C8\\u09CB-\\u09CD\\u09D7\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A03\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A83\\u0ABC\\u0ABE-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01-\\u0B03\\u0B3C\\u0B3E-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57\\u0B62-\\u0B63\\u0B82\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCD\\u0BD7\\u0C00-\\u0C04\\u0C3C\\u0C3E-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81-\\u0C83\\u0CBC\\u0CBE-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6\\u0CE2-\\u0CE3\\u0CF3\\u0D00-\\u0D03\\u0D3B-\\u0D3C\\u0D3E-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4D\\u0D57\\u0D62-\\u0D63\\u0D81-\\u0D83\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF\\u0DF2-\\u0DF3\\u0E31\\u0E34-\\u0E3A\\u0E47-\\u0E4E\\u0EB1\\u0EB4-\\u0EBC\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F3E-\\u0F3F\\u0F71-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102B-\\u103E\\u1056-\\u1059\\u105E-\\u1060\\u1062-\\u1064\\u1067-\\u106D\\u1071-\\u1074\\u1082-\\u108D\\u108F\\u109A-\\u109D\\u135D-\\u135F\\u1712-\\u1715\\u1732-\\u1734\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17D3\\u17DD\\u180B-\\u180D\\u180F\\u1885-\\u1886\\u18A9\\u1920-\\u192B\\u1930-\\u193B\\u1A17-\\u1A1B\\u1A55-\\u1A5E\\u1A60-\\u1A7C\\u1A7F\\u1AB0-\\u1ACE\\u1B00-\\u1B04\\u1B34-\\u1B44\\u1B6B-\\u1B73\\u1B80-\\u1B82\\u1BA1-\\u1BAD\\u1BE6-\\u1BF3\\u1C24-\\u1C37\\u1CD0-\\u1CD2\\u1CD4-\\u1CE8\\u1CED\\u1CF4\\u1CF7-\\u1CF9\\u1DC0-\\u1DFF\\u20D0-\\u20F0\\u2CEF-\\u2CF1\\u2D7F\\u2DE0-\\u2DFF\\u302A-\\u302F\\u3099-\\u309A\\uA66F-\\uA672\\uA674-\\uA67D\\uA69E-\\uA69F\\uA6F0-\\uA6F1\\uA802\\uA806\\uA80B\\uA823-\\uA827\\uA82C\\uA880-\\uA881\\uA8B4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA953\\uA980-\\uA983\\uA9B3-\\uA9C0\\uA9E5\\uAA29-\\uAA36\\uAA43\\uAA4C-\\uAA4D\\uAA7B-\\uAA7D\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1\\uAAEB-\\uAAEF\\uAAF5-\\uAAF6\\uABE3-\\uABEA\\uABEC-\\uABED\\uFB1E\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\U000101FD\\U000102E0\\U00010376-\\U0001037A\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011000-\\U00011002\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011082\\U000110B0-\\U000110BA\\U000110C2\\U00011100-\\U00011102\\U00011127-\\U00011134\\U00011145-\\U00011146\\U00011173\\U00011180-\\U00011182\\U000111B3-\\U000111C0\\U000111C9-\\U000111CC\\U000111CE-\\U000111CF\\U0001122C-\\U00011237\\U0001123E\\U00011241\\U000112DF-\\U000112EA\\U00011300-\\U00011303\\U0001133B-\\U0001133C\\U0001133E-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D\\U00011357\\U00011362-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011435-\\U00011446\\U0001145E\\U000114B0-\\U000114C3\\U000115AF-\\U000115B5\\U000115B8-\\U000115C0\\U000115DC-\\U000115DD\\U00011630-\\U00011640\\U000116AB-\\U000116B7\\U0001171D-\\U0001172B\\U0001182C-\\U0001183A\\U00011930-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U0001193E\\U00011940\\U00011942-\\U00011943\\U000119D1-\\U000119D7\\U000119DA-\\U000119E0\\U000119E4\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A39\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A5B\\U00011A8A-\\U00011A99\\U00011C2F-\\U00011C36\\U00011C38-\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D8A-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-\\U00011D97\\U00011EF3-\\U00011EF6\\U00011F00-\\U00011F01\\U00011F03\\U00011F34-\\U00011F3A\\U00011F3E-\\U00011F42\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36\\U00016F4F\\U00016F51-\\U00016F87\\U00016F8F-\\U00016F92\\U00016FE4\\U00016FF0-\\U00016FF1\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E08F\\U0001E130-\\U0001E136\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EC-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94A\\U000E0100-\\U000E01EF]+', ' ', 'g'), nullif('X', ''))) WITH ORDINALITY AS listed(_words_part, _words_i)), ' ')
  END, nullif(' ', ''))) WITH ORDINALITY AS listed(_pieces_piece, _pieces_piece_position) WHERE (pg_catalog.octet_length(_pieces_piece) > 1))
END
{%- endmacro %}

{% macro postgres__symbols_tokens(given) -%}
ARRAY(SELECT pg_catalog.unnest(CASE
  WHEN _words_i % 2 = 1
  THEN ARRAY(SELECT _split_piece FROM pg_catalog.unnest(pg_catalog.string_to_array(_words_part, nullif(' ', ''))) WITH ORDINALITY AS listed(_split_piece, _split_piece_position) WHERE (pg_catalog.length(_split_piece) > 0))
  WHEN (_words_part ~ E'^[0-9\\U0001F1E6-\\U0001F1FF]') THEN ARRAY[_words_part]
  ELSE (SELECT pg_catalog.array_cat(_ngrams_items, ARRAY(SELECT
    pg_catalog.concat_ws('', pg_catalog.unnest((_ngrams_items)[1:(pg_catalog.cardinality(_ngrams_items) - 2 + 1)]), pg_catalog.unnest((_ngrams_items)[(1 + 1):(pg_catalog.cardinality(_ngrams_items) - 2 + 1 + 1)])))) FROM (SELECT pg_catalog.string_to_array(_words_part, nullif('', '')) AS _ngrams_items OFFSET 0) AS step)
END) FROM pg_catalog.unnest(pg_catalog.string_to_array(pg_catalog.regexp_replace((' ' || pg_catalog.regexp_replace(pg_catalog.replace(
  pg_catalog.replace(
    (pg_catalog.lower(pg_catalog.replace(
      CASE
        WHEN (text ~ E'[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\U0001F004-\\U0001F3FA\\U0001F400-\\U0001FAFF]')
        THEN normalize(pg_catalog.replace(
          pg_catalog.regexp_replace(CASE
            WHEN (text ~ E'[\\uFF01-\\uFFE6]')
            THEN pg_catalog.translate(
              text,
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              E'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&''()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE text
          END, E'[\\u00AD\\u034F\\u0600-\\u0605\\u061C\\u06DD\\u070F\\u0890-\\u0891\\u08E2ᅟ-ᅠ\\u180B-\\u180F\\u200B-\\u200F\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fㅤ\\uFE00-\\uFE0F\\uFEFFﾠ\\uFFF9-\\uFFFB\\U000110BD\\U000110CD\\U00013430-\\U0001343F\\U0001BCA0-\\U0001BCA3\\U0001D173-\\U0001D17A\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]', '', 'g'),
          ' ', ' '
        ), NFC)
        ELSE text
      END,
      'İ', 'i'
    ) COLLATE "und-x-icu") COLLATE "C"),
    'ς', 'σ'
  ),
  'ß', 'ss'
), E'[ก-\\u0E3Aเ-\\u0E4Eກ-\\u0ECDໜ-ໟက-ဿၐ-\\u108Fក-\\u17D3々-〇ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㄱ-ㆎㇰ-ㇿ㐀-䶿一-鿿가-힣豈-\\uFAFFｦ-ﾟ𠀀-\\U000323AF]+|[\\U0001F1E6-\\U0001F1FF]{2}|[0-9][\\u20E3]|[\\u00A9\\u00AE\\u203C\\u2049\\u2122ℹ\\u2194-\\u2199\\u21A9-\\u21AA\\u231A-\\u231B\\u2328\\u23CF\\u23E9-\\u23FA\\u24C2\\u25AA-\\u25AB\\u25B6\\u25C0\\u25FB-\\u25FE\\u2600-\\u27BF\\u2934-\\u2935\\u2B05-\\u2B07\\u2B1B-\\u2B1C\\u2B50\\u2B55\\u3030\\u303D\\u3297\\u3299\\U0001F004-\\U0001FAFF]|[\\u0021-\\u0023\\u0025-\\u002A\\u002C-\\u002F\\u003A-\\u003B\\u003F-\\u0040\\u005B-\\u005D\\u007B\\u007D\\u00A1\\u00A7\\u00AB\\u00B6-\\u00B7\\u00BB\\u00BF\\u037E\\u0387\\u055A-\\u055F\\u0589-\\u058A\\u05BE\\u05C0\\u05C3\\u05C6\\u05F3-\\u05F4\\u0609-\\u060A\\u060C-\\u060D\\u061B\\u061D-\\u061F\\u066A-\\u066D\\u06D4\\u0700-\\u070D\\u07F7-\\u07F9\\u0830-\\u083E\\u085E\\u0964-\\u0965\\u0970\\u09FD\\u0A76\\u0AF0\\u0C77\\u0C84\\u0DF4\\u0E4F\\u0E5A-\\u0E5B\\u0F04-\\u0F12\\u0F14\\u0F3A-\\u0F3D\\u0F85\\u0FD0-\\u0FD4\\u0FD9-\\u0FDA\\u104A-\\u104F\\u10FB\\u1360-\\u1368\\u1400\\u166E\\u169B-\\u169C\\u16EB-\\u16ED\\u1735-\\u1736\\u17D4-\\u17D6\\u17D8-\\u17DA\\u1800-\\u180A\\u1944-\\u1945\\u1A1E-\\u1A1F\\u1AA0-\\u1AA6\\u1AA8-\\u1AAD\\u1B5A-\\u1B60\\u1B7D-\\u1B7E\\u1BFC-\\u1BFF\\u1C3B-\\u1C3F\\u1C7E-\\u1C7F\\u1CC0-\\u1CC7\\u1CD3\\u2010-\\u2027\\u2030-\\u2043\\u2045-\\u2051\\u2053-\\u205E\\u207D-\\u207E\\u208D-\\u208E\\u2308-\\u230B\\u2329-\\u232A\\u2768-\\u2775\\u27C5-\\u27C6\\u27E6-\\u27EF\\u2983-\\u2998\\u29D8-\\u29DB\\u29FC-\\u29FD\\u2CF9-\\u2CFC\\u2CFE-\\u2CFF\\u2D70\\u2E00-\\u2E2E\\u2E30-\\u2E4F\\u2E52-\\u2E5D\\u3001-\\u3003\\u3008-\\u3011\\u3014-\\u301F\\u3030\\u303D\\u30A0\\u30FB\\uA4FE-\\uA4FF\\uA60D-\\uA60F\\uA673\\uA67E\\uA6F2-\\uA6F7\\uA874-\\uA877\\uA8CE-\\uA8CF\\uA8F8-\\uA8FA\\uA8FC\\uA92E-\\uA92F\\uA95F\\uA9C1-\\uA9CD\\uA9DE-\\uA9DF\\uAA5C-\\uAA5F\\uAADE-\\uAADF\\uAAF0-\\uAAF1\\uABEB\\uFD3E-\\uFD3F\\uFE10-\\uFE19\\uFE30-\\uFE52\\uFE54-\\uFE61\\uFE63\\uFE68\\uFE6A-\\uFE6B\\uFF01-\\uFF03\\uFF05-\\uFF0A\\uFF0C-\\uFF0F\\uFF1A-\\uFF1B\\uFF1F-\\uFF20\\uFF3B-\\uFF3D\\uFF3F\\uFF5B\\uFF5D\\uFF5F-\\uFF65\\U00010100-\\U00010102\\U0001039F\\U000103D0\\U0001056F\\U00010857\\U0001091F\\U0001093F\\U00010A50-\\U00010A58\\U00010A7F\\U00010AF0-\\U00010AF6\\U00010B39-\\U00010B3F\\U00010B99-\\U00010B9C\\U00010EAD\\U00010F55-\\U00010F59\\U00010F86-\\U00010F89\\U00011047-\\U0001104D\\U000110BB-\\U000110BC\\U000110BE-\\U000110C1\\U00011140-\\U00011143\\U00011174-\\U00011175\\U000111C5-\\U000111C8\\U000111CD\\U000111DB\\U000111DD-\\U000111DF\\U00011238-\\U0001123D\\U000112A9\\U0001144B-\\U0001144F\\U0001145A-\\U0001145B\\U0001145D\\U000114C6\\U000115C1-\\U000115D7\\U00011641-\\U00011643\\U00011660-\\U0001166C\\U000116B9\\U0001173C-\\U0001173E\\U0001183B\\U00011944-\\U00011946\\U000119E2\\U00011A3F-\\U00011A46\\U00011A9A-\\U00011A9C\\U00011A9E-\\U00011AA2\\U00011B00-\\U00011B09\\U00011C41-\\U00011C45\\U00011C70-\\U00011C71\\U00011EF7-\\U00011EF8\\U00011F43-\\U00011F4F\\U00011FFF\\U00012470-\\U00012474\\U00012FF1-\\U00012FF2\\U00016A6E-\\U00016A6F\\U00016AF5\\U00016B37-\\U00016B3B\\U00016B44\\U00016E97-\\U00016E9A\\U00016FE2\\U0001BC9F\\U0001DA87-\\U0001DA8B\\U0001E95E-\\U0001E95F]|[\\u0024\\u002B\\u003C-\\u003E\\u005E\\u0060\\u007C\\u007E\\u00A2-\\u00A6\\u00A8-\\u00A9\\u00AC\\u00AE-\\u00B1\\u00B4\\u00B8\\u00D7\\u00F7\\u02C2-\\u02C5\\u02D2-\\u02DF\\u02E5-\\u02EB\\u02ED\\u02EF-\\u02FF\\u0375\\u0384-\\u0385\\u03F6\\u0482\\u058D-\\u058F\\u0606-\\u0608\\u060B\\u060E-\\u060F\\u06DE\\u06E9\\u06FD-\\u06FE\\u07F6\\u07FE-\\u07FF\\u0888\\u09F2-\\u09F3\\u09FA-\\u09FB\\u0AF1\\u0B70\\u0BF3-\\u0BFA\\u0C7F\\u0D4F\\u0D79\\u0E3F\\u0F01-\\u0F03\\u0F13\\u0F15-\\u0F17\\u0F1A-\\u0F1F\\u0F34\\u0F36\\u0F38\\u0FBE-\\u0FC5\\u0FC7-\\u0FCC\\u0FCE-\\u0FCF\\u0FD5-\\u0FD8\\u109E-\\u109F\\u1390-\\u1399\\u166D\\u17DB\\u1940\\u19DE-\\u19FF\\u1B61-\\u1B6A\\u1B74-\\u1B7C\\u1FBD\\u1FBF-\\u1FC1\\u1FCD-\\u1FCF\\u1FDD-\\u1FDF\\u1FED-\\u1FEF\\u1FFD-\\u1FFE\\u2044\\u2052\\u207A-\\u207C\\u208A-\\u208C\\u20A0-\\u20C0\\u2100-\\u2101\\u2103-\\u2106\\u2108-\\u2109\\u2114\\u2116-\\u2118\\u211E-\\u2123\\u2125\\u2127\\u2129\\u212E\\u213A-\\u213B\\u2140-\\u2144\\u214A-\\u214D\\u214F\\u218A-\\u218B\\u2190-\\u2307\\u230C-\\u2328\\u232B-\\u2426\\u2440-\\u244A\\u249C-\\u24E9\\u2500-\\u2767\\u2794-\\u27C4\\u27C7-\\u27E5\\u27F0-\\u2982\\u2999-\\u29D7\\u29DC-\\u29FB\\u29FE-\\u2B73\\u2B76-\\u2B95\\u2B97-\\u2BFF\\u2CE5-\\u2CEA\\u2E50-\\u2E51\\u2E80-\\u2E99\\u2E9B-\\u2EF3\\u2F00-\\u2FD5\\u2FF0-\\u2FFB\\u3004\\u3012-\\u3013\\u3020\\u3036-\\u3037\\u303E-\\u303F\\u309B-\\u309C\\u3190-\\u3191\\u3196-\\u319F\\u31C0-\\u31E3\\u3200-\\u321E\\u322A-\\u3247\\u3250\\u3260-\\u327F\\u328A-\\u32B0\\u32C0-\\u33FF\\u4DC0-\\u4DFF\\uA490-\\uA4C6\\uA700-\\uA716\\uA720-\\uA721\\uA789-\\uA78A\\uA828-\\uA82B\\uA836-\\uA839\\uAA77-\\uAA79\\uAB5B\\uAB6A-\\uAB6B\\uFB29\\uFBB2-\\uFBC2\\uFD40-\\uFD4F\\uFDCF\\uFDFC-\\uFDFF\\uFE62\\uFE64-\\uFE66\\uFE69\\uFF04\\uFF0B\\uFF1C-\\uFF1E\\uFF3E\\uFF40\\uFF5C\\uFF5E\\uFFE0-\\uFFE6\\uFFE8-\\uFFEE\\uFFFC-\\uFFFD\\U00010137-\\U0001013F\\U00010179-\\U00010189\\U0001018C-\\U0001018E\\U00010190-\\U0001019C\\U000101A0\\U000101D0-\\U000101FC\\U00010877-\\U00010878\\U00010AC8\\U0001173F\\U00011FD5-\\U00011FF1\\U00016B3C-\\U00016B3F\\U00016B45\\U0001BC9C\\U0001CF50-\\U0001CFC3\\U0001D000-\\U0001D0F5\\U0001D100-\\U0001D126\\U0001D129-\\U0001D164\\U0001D16A-\\U0001D16C\\U0001D183-\\U0001D184\\U0001D18C-\\U0001D1A9\\U0001D1AE-\\U0001D1EA\\U0001D200-\\U0001D241\\U0001D245\\U0001D300-\\U0001D356\\U0001D6C1\\U0001D6DB\\U0001D6FB\\U0001D715\\U0001D735\\U0001D74F\\U0001D76F\\U0001D789\\U0001D7A9\\U0001D7C3\\U0001D800-\\U0001D9FF\\U0001DA37-\\U0001DA3A\\U0001DA6D-\\U0001DA74\\U0001DA76-\\U0001DA83\\U0001DA85-\\U0001DA86\\U0001E14F\\U0001E2FF\\U0001ECAC\\U0001ECB0\\U0001ED2E\\U0001EEF0-\\U0001EEF1\\U0001F000-\\U0001F02B\\U0001F030-\\U0001F093\\U0001F0A0-\\U0001F0AE\\U0001F0B1-\\U0001F0BF\\U0001F0C1-\\U0001F0CF\\U0001F0D1-\\U0001F0F5\\U0001F10D-\\U0001F1AD\\U0001F1E6-\\U0001F202\\U0001F210-\\U0001F23B\\U0001F240-\\U0001F248\\U0001F250-\\U0001F251\\U0001F260-\\U0001F265\\U0001F300-\\U0001F6D7\\U0001F6DC-\\U0001F6EC\\U0001F6F0-\\U0001F6FC\\U0001F700-\\U0001F776\\U0001F77B-\\U0001F7D9\\U0001F7E0-\\U0001F7EB\\U0001F7F0\\U0001F800-\\U0001F80B\\U0001F810-\\U0001F847\\U0001F850-\\U0001F859\\U0001F860-\\U0001F887\\U0001F890-\\U0001F8AD\\U0001F8B0-\\U0001F8B1\\U0001F900-\\U0001FA53\\U0001FA60-\\U0001FA6D\\U0001FA70-\\U0001FA7C\\U0001FA80-\\U0001FA88\\U0001FA90-\\U0001FABD\\U0001FABF-\\U0001FAC5\\U0001FACE-\\U0001FADB\\U0001FAE0-\\U0001FAE8\\U0001FAF0-\\U0001FAF8\\U0001FB00-\\U0001FB92\\U0001FB94-\\U0001FBCA]', E'X\\&X ', 'g')), E'[^ -\\u007E\\u00A1-\\u00AC\\u00AE-ͷͺ-Ϳ\\u0384-ΊΌΎ-ΡΣ-ԯԱ-Ֆՙ-\\u058A\\u058D-\\u058F\\u0591-\\u05C7\\u05D0-\\u05EA\\u05EF-\\u05F4\\u0606-\\u061B\\u061D-\\u06DC\\u06DE-\\u070D\\u0710-\\u074A\\u074D-\\u07B1\\u07C0-\\u07FA\\u07FD-\\u082D\\u0830-\\u083E\\u0840-\\u085B\\u085E\\u0860-\\u086A\\u0870-\\u088E\\u0898-\\u08E1\\u08E3-\\u0983অ-ঌএ-ঐও-নপ-রলশ-হ\\u09BC-\\u09C4\\u09C7-\\u09C8\\u09CB-ৎ\\u09D7ড়-ঢ়য়-\\u09E3০-\\u09FE\\u0A01-\\u0A03ਅ-ਊਏ-ਐਓ-ਨਪ-ਰਲ-ਲ਼ਵ-ਸ਼ਸ-ਹ\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51ਖ਼-ੜਫ਼੦-\\u0A76\\u0A81-\\u0A83અ-ઍએ-ઑઓ-નપ-રલ-ળવ-હ\\u0ABC-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACDૐૠ-\\u0AE3૦-\\u0AF1ૹ-\\u0AFF\\u0B01-\\u0B03ଅ-ଌଏ-ଐଓ-ନପ-ରଲ-ଳଵ-ହ\\u0B3C-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57ଡ଼-ଢ଼ୟ-\\u0B63୦-୷\\u0B82-ஃஅ-ஊஎ-ஐஒ-கங-சஜஞ-டண-தந-பம-ஹ\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCDௐ\\u0BD7௦-\\u0BFA\\u0C00-ఌఎ-ఐఒ-నప-హ\\u0C3C-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56ౘ-ౚౝౠ-\\u0C63౦-౯\\u0C77-ಌಎ-ಐಒ-ನಪ-ಳವ-ಹ\\u0CBC-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6ೝ-ೞೠ-\\u0CE3೦-೯ೱ-\\u0CF3\\u0D00-ഌഎ-ഐഒ-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4Fൔ-\\u0D63൦-ൿ\\u0D81-\\u0D83අ-ඖක-නඳ-රලව-ෆ\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF෦-෯\\u0DF2-\\u0DF4ก-\\u0E3A\\u0E3F-\\u0E5Bກ-\\u0ECE໐-໙ໜ-ໟༀ-ཇཉ-ཬ\\u0F71-\\u0F97\\u0F99-\\u0FBC\\u0FBE-\\u0FCC\\u0FCE-\\u0FDAက-ჅჇჍა-ቈቊ-ቍቐ-ቖቘቚ-ቝበ-ኈኊ-ኍነ-ኰኲ-ኵኸ-ኾዀዂ-ዅወ-ዖዘ-ጐጒ-ጕጘ-ፚ\\u135D-፼ᎀ-\\u1399Ꭰ-Ᏽᏸ-ᏽ\\u1400-ᙿᚁ-\\u169Cᚠ-ᛸᜀ-\\u1715ᜟ-\\u1736ᝀ-\\u1753ᝠ-ᝬᝮ-ᝰ\\u1772-\\u1773ក-\\u17DD០-៩\\u17F0-\\u17F9\\u1800-\\u180D\\u180F-᠙ᠠ-ᡸᢀ-ᢪᢰ-ᣵᤀ-ᤞ\\u1920-\\u192B\\u1930-\\u193B\\u1940\\u1944-ᥭᥰ-ᥴᦀ-ᦫᦰ-ᧉ᧐-᧚\\u19DE-\\u1A1B\\u1A1E-\\u1A5E\\u1A60-\\u1A7C\\u1A7F-᪉᪐-᪙\\u1AA0-\\u1AAD\\u1AB0-\\u1ACE\\u1B00-ᭌ᭐-\\u1B7E\\u1B80-\\u1BF3\\u1BFC-\\u1C37\\u1C3B-᱉ᱍ-ᲈᲐ-ᲺᲽ-\\u1CC7\\u1CD0-ᳺᴀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ῄῆ-ΐῖ-Ί\\u1FDD-\\u1FEFῲ-ῴῶ-\\u1FFE\\u2010-\\u2027\\u2030-\\u205E⁰-ⁱ⁴-\\u208Eₐ-ₜ\\u20A0-\\u20C0\\u20D0-\\u20F0\\u2100-\\u218B\\u2190-\\u2426\\u2440-\\u244A\\u2460-\\u2B73\\u2B76-\\u2B95\\u2B97-ⳳ\\u2CF9-ⴥⴧⴭⴰ-ⵧⵯ-\\u2D70\\u2D7F-ⶖⶠ-ⶦⶨ-ⶮⶰ-ⶶⶸ-ⶾⷀ-ⷆⷈ-ⷎⷐ-ⷖⷘ-ⷞ\\u2DE0-\\u2E5D\\u2E80-\\u2E99\\u2E9B-\\u2EF3\\u2F00-\\u2FD5\\u2FF0-\\u2FFB\\u3001-\\u303Fぁ-ヿㄅ-ㄯㄱ-ㆎ\\u3190-\\u31E3ㇰ-\\u321E㈠-ꒌ\\uA490-\\uA4C6ꓐ-ꘫꙀ-\\uA6F7\\uA700-ꟊꟐ-ꟑꟓꟕ-ꟙꟲ-\\uA82C꠰-\\uA839ꡀ-\\uA877\\uA880-\\uA8C5\\uA8CE-꣙\\uA8E0-\\uA953\\uA95F-ꥼ\\uA980-\\uA9CDꧏ-꧙\\uA9DE-ꧾꨀ-\\uAA36ꩀ-\\uAA4D꩐-꩙\\uAA5C-ꫂꫛ-\\uAAF6ꬁ-ꬆꬉ-ꬎꬑ-ꬖꬠ-ꬦꬨ-ꬮꬰ-\\uAB6Bꭰ-\\uABED꯰-꯹가-힣ힰ-ퟆퟋ-ퟻ豈-ﬆﬓ-ﬗ\\uFB1D-\\uFB36\\uFB38-\\uFB3C\\uFB3E\\uFB40-\\uFB41\\uFB43-\\uFB44\\uFB46-\\uFBC2\\uFBD3-\\uFD8F\\uFD92-\\uFDC7\\uFDCF\\uFDF0-\\uFE19\\uFE20-\\uFE52\\uFE54-\\uFE66\\uFE68-\\uFE6B\\uFE70-\\uFE74\\uFE76-\\uFEFC\\uFF01-ﾾￂ-ￇￊ-ￏￒ-ￗￚ-ￜ\\uFFE0-\\uFFE6\\uFFE8-\\uFFEE\\uFFFC-\\uFFFD𐀀-𐀋𐀍-𐀦𐀨-𐀺𐀼-𐀽𐀿-𐁍𐁐-𐁝𐂀-𐃺\\U00010100-\\U00010102𐄇-𐄳\\U00010137-\\U0001018E\\U00010190-\\U0001019C\\U000101A0\\U000101D0-\\U000101FD𐊀-𐊜𐊠-𐋐\\U000102E0-𐋻𐌀-𐌣𐌭-𐍊𐍐-\\U0001037A𐎀-𐎝\\U0001039F-𐏃𐏈-𐏕𐐀-𐒝𐒠-𐒩𐒰-𐓓𐓘-𐓻𐔀-𐔧𐔰-𐕣\\U0001056F-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐘀-𐜶𐝀-𐝕𐝠-𐝧𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010800-\\U00010805\\U00010808\\U0001080A-\\U00010835\\U00010837-\\U00010838\\U0001083C\\U0001083F-\\U00010855\\U00010857-\\U0001089E\\U000108A7-\\U000108AF\\U000108E0-\\U000108F2\\U000108F4-\\U000108F5\\U000108FB-\\U0001091B\\U0001091F-\\U00010939\\U0001093F\\U00010980-\\U000109B7\\U000109BC-\\U000109CF\\U000109D2-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A13\\U00010A15-\\U00010A17\\U00010A19-\\U00010A35\\U00010A38-\\U00010A3A\\U00010A3F-\\U00010A48\\U00010A50-\\U00010A58\\U00010A60-\\U00010A9F\\U00010AC0-\\U00010AE6\\U00010AEB-\\U00010AF6\\U00010B00-\\U00010B35\\U00010B39-\\U00010B55\\U00010B58-\\U00010B72\\U00010B78-\\U00010B91\\U00010B99-\\U00010B9C\\U00010BA9-\\U00010BAF\\U00010C00-\\U00010C48\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2\\U00010CFA-\\U00010D27\\U00010D30-\\U00010D39\\U00010E60-\\U00010E7E\\U00010E80-\\U00010EA9\\U00010EAB-\\U00010EAD\\U00010EB0-\\U00010EB1\\U00010EFD-\\U00010F27\\U00010F30-\\U00010F59\\U00010F70-\\U00010F89\\U00010FB0-\\U00010FCB\\U00010FE0-\\U00010FF6\\U00011000-\\U0001104D\\U00011052-𑁵\\U0001107F-\\U000110BC\\U000110BE-\\U000110C2𑃐-𑃨𑃰-𑃹\\U00011100-\\U00011134𑄶-𑅇𑅐-𑅶\\U00011180-\\U000111DF𑇡-𑇴𑈀-𑈑𑈓-\\U00011241𑊀-𑊆𑊈𑊊-𑊍𑊏-𑊝𑊟-\\U000112A9𑊰-\\U000112EA𑋰-𑋹\\U00011300-\\U00011303𑌅-𑌌𑌏-𑌐𑌓-𑌨𑌪-𑌰𑌲-𑌳𑌵-𑌹\\U0001133B-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D𑍐\\U00011357𑍝-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374𑐀-\\U0001145B\\U0001145D-𑑡𑒀-𑓇𑓐-𑓙𑖀-\\U000115B5\\U000115B8-\\U000115DD𑘀-𑙄𑙐-𑙙\\U00011660-\\U0001166C𑚀-\\U000116B9𑛀-𑛉𑜀-𑜚\\U0001171D-\\U0001172B𑜰-𑝆𑠀-\\U0001183B𑢠-𑣲𑣿-𑤆𑤉𑤌-𑤓𑤕-𑤖𑤘-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U00011946𑥐-𑥙𑦠-𑦧𑦪-\\U000119D7\\U000119DA-\\U000119E4𑨀-\\U00011A47𑩐-\\U00011AA2𑪰-𑫸\\U00011B00-\\U00011B09𑰀-𑰈𑰊-\\U00011C36\\U00011C38-\\U00011C45𑱐-𑱬\\U00011C70-𑲏\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6𑴀-𑴆𑴈-𑴉𑴋-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D47𑵐-𑵙𑵠-𑵥𑵧-𑵨𑵪-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-𑶘𑶠-𑶩𑻠-\\U00011EF8\\U00011F00-\\U00011F10\\U00011F12-\\U00011F3A\\U00011F3E-\\U00011F59𑾰𑿀-\\U00011FF1\\U00011FFF-𒎙𒐀-𒑮\\U00012470-\\U00012474𒒀-𒕃𒾐-\\U00012FF2𓀀-\\U0001342F\\U00013440-\\U00013455𔐀-𔙆𖠀-𖨸𖩀-𖩞𖩠-𖩩\\U00016A6E-𖪾𖫀-𖫉𖫐-𖫭\\U00016AF0-\\U00016AF5𖬀-\\U00016B45𖭐-𖭙𖭛-𖭡𖭣-𖭷𖭽-𖮏𖹀-\\U00016E9A𖼀-𖽊\\U00016F4F-\\U00016F87\\U00016F8F-𖾟𖿠-\\U00016FE4\\U00016FF0-\\U00016FF1𗀀-𘟷𘠀-𘳕𘴀-𘴈𚿰-𚿳𚿵-𚿻𚿽-𚿾𛀀-𛄢\\U0001B132𛅐-𛅒\\U0001B155𛅤-𛅧𛅰-𛋻𛰀-𛱪𛱰-𛱼𛲀-𛲈𛲐-𛲙\\U0001BC9C-\\U0001BC9F\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001CF50-\\U0001CFC3\\U0001D000-\\U0001D0F5\\U0001D100-\\U0001D126\\U0001D129-\\U0001D172\\U0001D17B-\\U0001D1EA\\U0001D200-\\U0001D245\\U0001D2C0-\\U0001D2D3𝋠-𝋳\\U0001D300-\\U0001D356𝍠-𝍸𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝟋𝟎-\\U0001DA8B\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF𝼀-𝼞\\U0001DF25-\\U0001DF2A\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F𞄀-𞄬\\U0001E130-𞄽𞅀-𞅉𞅎-\\U0001E14F𞊐-\\U0001E2AE𞋀-𞋹\\U0001E2FF\\U0001E4D0-\\U0001E4F9𞟠-𞟦𞟨-𞟫𞟭-𞟮𞟰-𞟾\\U0001E800-\\U0001E8C4\\U0001E8C7-\\U0001E8D6\\U0001E900-\\U0001E94B\\U0001E950-\\U0001E959\\U0001E95E-\\U0001E95F\\U0001EC71-\\U0001ECB4\\U0001ED01-\\U0001ED3D\\U0001EE00-\\U0001EE03\\U0001EE05-\\U0001EE1F\\U0001EE21-\\U0001EE22\\U0001EE24\\U0001EE27\\U0001EE29-\\U0001EE32\\U0001EE34-\\U0001EE37\\U0001EE39\\U0001EE3B\\U0001EE42\\U0001EE47\\U0001EE49\\U0001EE4B\\U0001EE4D-\\U0001EE4F\\U0001EE51-\\U0001EE52\\U0001EE54\\U0001EE57\\U0001EE59\\U0001EE5B\\U0001EE5D\\U0001EE5F\\U0001EE61-\\U0001EE62\\U0001EE64\\U0001EE67-\\U0001EE6A\\U0001EE6C-\\U0001EE72\\U0001EE74-\\U0001EE77\\U0001EE79-\\U0001EE7C\\U0001EE7E\\U0001EE80-\\U0001EE89\\U0001EE8B-\\U0001EE9B\\U0001EEA1-\\U0001EEA3\\U0001EEA5-\\U0001EEA9\\U0001EEAB-\\U0001EEBB\\U0001EEF0-\\U0001EEF1\\U0001F000-\\U0001FB92\\U0001FB94-\\U0001FBCA🯰-🯹𠀀-\\U000323AF\\U000E0100-\\U000E01EF]+[\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7-\\u06E8\\u06EA-\\u06ED\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F3\\u07FD\\u0816-\\u0819\\u081B-\\u0823\\u0825-\\u0827\\u0829-\\u082D\\u0859-\\u085B\\u0898-\\u089F\\u08CA-\\u08E1\\u08E3-\\u0903\\u093A-\\u093C\\u093E-\\u094F\\u0951-\\u0957\\u0962-\\u0963\\u0981-\\u0983\\u09BC\\u09BE-\\u09C4\\u09C7-\\u09C8\\u09CB-\\u09CD\\u09D7\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A03\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A83\\u0ABC\\u0ABE-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01-\\u0B03\\u0B3C\\u0B3E-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57\\u0B62-\\u0B63\\u0B82\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCD\\u0BD7\\u0C00-\\u0C04\\u0C3C\\u0C3E-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81-\\u0C83\\u0CBC\\u0CBE-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6\\u0CE2-\\u0CE3\\u0CF3\\u0D00-\\u0D03\\u0D3B-\\u0D3C\\u0D3E-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4D\\u0D57\\u0D62-\\u0D63\\u0D81-\\u0D83\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF\\u0DF2-\\u0DF3\\u0E31\\u0E34-\\u0E3A\\u0E47-\\u0E4E\\u0EB1\\u0EB4-\\u0EBC\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F3E-\\u0F3F\\u0F71-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102B-\\u103E\\u1056-\\u1059\\u105E-\\u1060\\u1062-\\u1064\\u1067-\\u106D\\u1071-\\u1074\\u1082-\\u108D\\u108F\\u109A-\\u109D\\u135D-\\u135F\\u1712-\\u1715\\u1732-\\u1734\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17D3\\u17DD\\u180B-\\u180D\\u180F\\u1885-\\u1886\\u18A9\\u1920-\\u192B\\u1930-\\u193B\\u1A17-\\u1A1B\\u1A55-\\u1A5E\\u1A60-\\u1A7C\\u1A7F\\u1AB0-\\u1ACE\\u1B00-\\u1B04\\u1B34-\\u1B44\\u1B6B-\\u1B73\\u1B80-\\u1B82\\u1BA1-\\u1BAD\\u1BE6-\\u1BF3\\u1C24-\\u1C37\\u1CD0-\\u1CD2\\u1CD4-\\u1CE8\\u1CED\\u1CF4\\u1CF7-\\u1CF9\\u1DC0-\\u1DFF\\u20D0-\\u20F0\\u2CEF-\\u2CF1\\u2D7F\\u2DE0-\\u2DFF\\u302A-\\u302F\\u3099-\\u309A\\uA66F-\\uA672\\uA674-\\uA67D\\uA69E-\\uA69F\\uA6F0-\\uA6F1\\uA802\\uA806\\uA80B\\uA823-\\uA827\\uA82C\\uA880-\\uA881\\uA8B4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA953\\uA980-\\uA983\\uA9B3-\\uA9C0\\uA9E5\\uAA29-\\uAA36\\uAA43\\uAA4C-\\uAA4D\\uAA7B-\\uAA7D\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1\\uAAEB-\\uAAEF\\uAAF5-\\uAAF6\\uABE3-\\uABEA\\uABEC-\\uABED\\uFB1E\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\U000101FD\\U000102E0\\U00010376-\\U0001037A\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011000-\\U00011002\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011082\\U000110B0-\\U000110BA\\U000110C2\\U00011100-\\U00011102\\U00011127-\\U00011134\\U00011145-\\U00011146\\U00011173\\U00011180-\\U00011182\\U000111B3-\\U000111C0\\U000111C9-\\U000111CC\\U000111CE-\\U000111CF\\U0001122C-\\U00011237\\U0001123E\\U00011241\\U000112DF-\\U000112EA\\U00011300-\\U00011303\\U0001133B-\\U0001133C\\U0001133E-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D\\U00011357\\U00011362-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011435-\\U00011446\\U0001145E\\U000114B0-\\U000114C3\\U000115AF-\\U000115B5\\U000115B8-\\U000115C0\\U000115DC-\\U000115DD\\U00011630-\\U00011640\\U000116AB-\\U000116B7\\U0001171D-\\U0001172B\\U0001182C-\\U0001183A\\U00011930-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U0001193E\\U00011940\\U00011942-\\U00011943\\U000119D1-\\U000119D7\\U000119DA-\\U000119E0\\U000119E4\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A39\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A5B\\U00011A8A-\\U00011A99\\U00011C2F-\\U00011C36\\U00011C38-\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D8A-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-\\U00011D97\\U00011EF3-\\U00011EF6\\U00011F00-\\U00011F01\\U00011F03\\U00011F34-\\U00011F3A\\U00011F3E-\\U00011F42\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36\\U00016F4F\\U00016F51-\\U00016F87\\U00016F8F-\\U00016F92\\U00016FE4\\U00016FF0-\\U00016FF1\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E08F\\U0001E130-\\U0001E136\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EC-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94A\\U000E0100-\\U000E01EF]*| [\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7-\\u06E8\\u06EA-\\u06ED\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F3\\u07FD\\u0816-\\u0819\\u081B-\\u0823\\u0825-\\u0827\\u0829-\\u082D\\u0859-\\u085B\\u0898-\\u089F\\u08CA-\\u08E1\\u08E3-\\u0903\\u093A-\\u093C\\u093E-\\u094F\\u0951-\\u0957\\u0962-\\u0963\\u0981-\\u0983\\u09BC\\u09BE-\\u09C4\\u09C7-\\u09C8\\u09CB-\\u09CD\\u09D7\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A03\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A83\\u0ABC\\u0ABE-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01-\\u0B03\\u0B3C\\u0B3E-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57\\u0B62-\\u0B63\\u0B82\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCD\\u0BD7\\u0C00-\\u0C04\\u0C3C\\u0C3E-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81-\\u0C83\\u0CBC\\u0CBE-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6\\u0CE2-\\u0CE3\\u0CF3\\u0D00-\\u0D03\\u0D3B-\\u0D3C\\u0D3E-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4D\\u0D57\\u0D62-\\u0D63\\u0D81-\\u0D83\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF\\u0DF2-\\u0DF3\\u0E31\\u0E34-\\u0E3A\\u0E47-\\u0E4E\\u0EB1\\u0EB4-\\u0EBC\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F3E-\\u0F3F\\u0F71-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102B-\\u103E\\u1056-\\u1059\\u105E-\\u1060\\u1062-\\u1064\\u1067-\\u106D\\u1071-\\u1074\\u1082-\\u108D\\u108F\\u109A-\\u109D\\u135D-\\u135F\\u1712-\\u1715\\u1732-\\u1734\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17D3\\u17DD\\u180B-\\u180D\\u180F\\u1885-\\u1886\\u18A9\\u1920-\\u192B\\u1930-\\u193B\\u1A17-\\u1A1B\\u1A55-\\u1A5E\\u1A60-\\u1A7C\\u1A7F\\u1AB0-\\u1ACE\\u1B00-\\u1B04\\u1B34-\\u1B44\\u1B6B-\\u1B73\\u1B80-\\u1B82\\u1BA1-\\u1BAD\\u1BE6-\\u1BF3\\u1C24-\\u1C37\\u1CD0-\\u1CD2\\u1CD4-\\u1CE8\\u1CED\\u1CF4\\u1CF7-\\u1CF9\\u1DC0-\\u1DFF\\u20D0-\\u20F0\\u2CEF-\\u2CF1\\u2D7F\\u2DE0-\\u2DFF\\u302A-\\u302F\\u3099-\\u309A\\uA66F-\\uA672\\uA674-\\uA67D\\uA69E-\\uA69F\\uA6F0-\\uA6F1\\uA802\\uA806\\uA80B\\uA823-\\uA827\\uA82C\\uA880-\\uA881\\uA8B4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA953\\uA980-\\uA983\\uA9B3-\\uA9C0\\uA9E5\\uAA29-\\uAA36\\uAA43\\uAA4C-\\uAA4D\\uAA7B-\\uAA7D\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1\\uAAEB-\\uAAEF\\uAAF5-\\uAAF6\\uABE3-\\uABEA\\uABEC-\\uABED\\uFB1E\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\U000101FD\\U000102E0\\U00010376-\\U0001037A\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011000-\\U00011002\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011082\\U000110B0-\\U000110BA\\U000110C2\\U00011100-\\U00011102\\U00011127-\\U00011134\\U00011145-\\U00011146\\U00011173\\U00011180-\\U00011182\\U000111B3-\\U000111C0\\U000111C9-\\U000111CC\\U000111CE-\\U000111CF\\U0001122C-\\U00011237\\U0001123E\\U00011241\\U000112DF-\\U000112EA\\U00011300-\\U00011303\\U0001133B-\\U0001133C\\U0001133E-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D\\U00011357\\U00011362-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011435-\\U00011446\\U0001145E\\U000114B0-\\U000114C3\\U000115AF-\\U000115B5\\U000115B8-\\U000115C0\\U000115DC-\\U000115DD\\U00011630-\\U00011640\\U000116AB-\\U000116B7\\U0001171D-\\U0001172B\\U0001182C-\\U0001183A\\U00011930-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U0001193E\\U00011940\\U00011942-\\U00011943\\U000119D1-\\U000119D7\\U000119DA-\\U000119E0\\U000119E4\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A39\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A5B\\U00011A8A-\\U00011A99\\U00011C2F-\\U00011C36\\U00011C38-\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D8A-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-\\U00011D97\\U00011EF3-\\U00011EF6\\U00011F00-\\U00011F01\\U00011F03\\U00011F34-\\U00011F3A\\U00011F3E-\\U00011F42\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36\\U00016F4F\\U00016F51-\\U00016F87\\U00016F8F-\\U00016F92\\U00016FE4\\U00016FF0-\\U00016FF1\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E08F\\U0001E130-\\U0001E136\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EC-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94A\\U000E0100-\\U000E01EF]+', ' ', 'g'), nullif('X', ''))) WITH ORDINALITY AS listed(_words_part, _words_i))
{%- endmacro %}

{% macro postgres__sklearn_tokens(given) -%}
ARRAY(SELECT _tokens_token FROM pg_catalog.unnest(ARRAY(SELECT found[1] FROM pg_catalog.regexp_matches((pg_catalog.lower(pg_catalog.replace(
  CASE
    WHEN (pg_catalog.strpos(text, 'Σ') > 0)
    THEN pg_catalog.regexp_replace(text, E'([A-Za-zµÀ-ÖØ-öø-ƺƼ-ƿǄ-ʓʕ-ʯͰ-ͳͶ-ͷͻ-ͽͿΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁҊ-ԯԱ-Ֆՠ-ֈႠ-ჅჇჍა-ჺჽ-ჿᎠ-Ᏽᏸ-ᏽᲀ-ᲈᲐ-ᲺᲽ-Ჿᴀ-ᴫᵫ-ᵷᵹ-ᶚḀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ᾼιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼℂℇℊ-ℓℕℙ-ℝℤΩℨK-ℭℯ-ℴℹℼ-ℿⅅ-ⅉⅎↃ-ↄⰀ-ⱻⱾ-ⳤⳫ-ⳮⳲ-ⳳⴀ-ⴥⴧⴭꙀ-ꙭꚀ-ꚛꜢ-ꝯꝱ-ꞇꞋ-ꞎꞐ-ꟊꟐ-ꟑꟓꟕ-ꟙꟵ-ꟶꟺꬰ-ꭚꭠ-ꭨꭰ-ꮿﬀ-ﬆﬓ-ﬗＡ-Ｚａ-ｚ𐐀-𐑏𐒰-𐓓𐓘-𐓻𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2𑢠-𑣟𖹀-𖹿𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝼀-𝼉𝼋-𝼞\\U0001DF25-\\U0001DF2A\\U0001E900-\\U0001E943][\\u0027\\u002E\\u003A\\u005E\\u0060\\u00A8\\u00AD\\u00AF\\u00B4\\u00B7-\\u00B8ʰ-\\u036F\\u0374-\\u0375ͺ\\u0384-\\u0385\\u0483-\\u0489ՙ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0600-\\u0605\\u0610-\\u061A\\u061C\\u0640\\u064B-\\u065F\\u0670\\u06D6-\\u06DD\\u06DF-\\u06E8\\u06EA-\\u06ED\\u070F\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F5\\u07FA\\u07FD\\u0816-\\u082D\\u0859-\\u085B\\u0888\\u0890-\\u0891\\u0898-\\u089F\\u08C9-\\u0902\\u093A\\u093C\\u0941-\\u0948\\u094D\\u0951-\\u0957\\u0962-\\u0963ॱ\\u0981\\u09BC\\u09C1-\\u09C4\\u09CD\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A02\\u0A3C\\u0A41-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A82\\u0ABC\\u0AC1-\\u0AC5\\u0AC7-\\u0AC8\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01\\u0B3C\\u0B3F\\u0B41-\\u0B44\\u0B4D\\u0B55-\\u0B56\\u0B62-\\u0B63\\u0B82\\u0BC0\\u0BCD\\u0C00\\u0C04\\u0C3C\\u0C3E-\\u0C40\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81\\u0CBC\\u0CBF\\u0CC6\\u0CCC-\\u0CCD\\u0CE2-\\u0CE3\\u0D00-\\u0D01\\u0D3B-\\u0D3C\\u0D41-\\u0D44\\u0D4D\\u0D62-\\u0D63\\u0D81\\u0DCA\\u0DD2-\\u0DD4\\u0DD6\\u0E31\\u0E34-\\u0E3Aๆ-\\u0E4E\\u0EB1\\u0EB4-\\u0EBCໆ\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F71-\\u0F7E\\u0F80-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102D-\\u1030\\u1032-\\u1037\\u1039-\\u103A\\u103D-\\u103E\\u1058-\\u1059\\u105E-\\u1060\\u1071-\\u1074\\u1082\\u1085-\\u1086\\u108D\\u109Dჼ\\u135D-\\u135F\\u1712-\\u1714\\u1732-\\u1733\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17B5\\u17B7-\\u17BD\\u17C6\\u17C9-\\u17D3ៗ\\u17DD\\u180B-\\u180Fᡃ\\u1885-\\u1886\\u18A9\\u1920-\\u1922\\u1927-\\u1928\\u1932\\u1939-\\u193B\\u1A17-\\u1A18\\u1A1B\\u1A56\\u1A58-\\u1A5E\\u1A60\\u1A62\\u1A65-\\u1A6C\\u1A73-\\u1A7C\\u1A7Fᪧ\\u1AB0-\\u1ACE\\u1B00-\\u1B03\\u1B34\\u1B36-\\u1B3A\\u1B3C\\u1B42\\u1B6B-\\u1B73\\u1B80-\\u1B81\\u1BA2-\\u1BA5\\u1BA8-\\u1BA9\\u1BAB-\\u1BAD\\u1BE6\\u1BE8-\\u1BE9\\u1BED\\u1BEF-\\u1BF1\\u1C2C-\\u1C33\\u1C36-\\u1C37ᱸ-ᱽ\\u1CD0-\\u1CD2\\u1CD4-\\u1CE0\\u1CE2-\\u1CE8\\u1CED\\u1CF4\\u1CF8-\\u1CF9ᴬ-ᵪᵸᶛ-\\u1DFF\\u1FBD\\u1FBF-\\u1FC1\\u1FCD-\\u1FCF\\u1FDD-\\u1FDF\\u1FED-\\u1FEF\\u1FFD-\\u1FFE\\u200B-\\u200F\\u2018-\\u2019\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fⁱⁿₐ-ₜ\\u20D0-\\u20F0ⱼ-ⱽ\\u2CEF-\\u2CF1ⵯ\\u2D7F\\u2DE0-\\u2DFF\\u2E2F々\\u302A-\\u302D〱-〵〻\\u3099-ゞー-ヾꀕꓸ-ꓽꘌ\\uA66F-\\uA672\\uA674-\\uA67D\\uA67Fꚜ-\\uA69F\\uA6F0-\\uA6F1\\uA700-\\uA721ꝰ\\uA788-\\uA78Aꟲ-ꟴꟸ-ꟹ\\uA802\\uA806\\uA80B\\uA825-\\uA826\\uA82C\\uA8C4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA951\\uA980-\\uA982\\uA9B3\\uA9B6-\\uA9B9\\uA9BC-\\uA9BDꧏ\\uA9E5-ꧦ\\uAA29-\\uAA2E\\uAA31-\\uAA32\\uAA35-\\uAA36\\uAA43\\uAA4Cꩰ\\uAA7C\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1ꫝ\\uAAEC-\\uAAEDꫳ-ꫴ\\uAAF6\\uAB5B-ꭟꭩ-\\uAB6B\\uABE5\\uABE8\\uABED\\uFB1E\\uFBB2-\\uFBC2\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFEFF\\uFF3E\\uFF40ｰﾞ-ﾟ\\uFFE3\\uFFF9-\\uFFFB\\U000101FD\\U000102E0\\U00010376-\\U0001037A𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011001\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011081\\U000110B3-\\U000110B6\\U000110B9-\\U000110BA\\U000110BD\\U000110C2\\U000110CD\\U00011100-\\U00011102\\U00011127-\\U0001112B\\U0001112D-\\U00011134\\U00011173\\U00011180-\\U00011181\\U000111B6-\\U000111BE\\U000111C9-\\U000111CC\\U000111CF\\U0001122F-\\U00011231\\U00011234\\U00011236-\\U00011237\\U0001123E\\U00011241\\U000112DF\\U000112E3-\\U000112EA\\U00011300-\\U00011301\\U0001133B-\\U0001133C\\U00011340\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011438-\\U0001143F\\U00011442-\\U00011444\\U00011446\\U0001145E\\U000114B3-\\U000114B8\\U000114BA\\U000114BF-\\U000114C0\\U000114C2-\\U000114C3\\U000115B2-\\U000115B5\\U000115BC-\\U000115BD\\U000115BF-\\U000115C0\\U000115DC-\\U000115DD\\U00011633-\\U0001163A\\U0001163D\\U0001163F-\\U00011640\\U000116AB\\U000116AD\\U000116B0-\\U000116B5\\U000116B7\\U0001171D-\\U0001171F\\U00011722-\\U00011725\\U00011727-\\U0001172B\\U0001182F-\\U00011837\\U00011839-\\U0001183A\\U0001193B-\\U0001193C\\U0001193E\\U00011943\\U000119D4-\\U000119D7\\U000119DA-\\U000119DB\\U000119E0\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A38\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A56\\U00011A59-\\U00011A5B\\U00011A8A-\\U00011A96\\U00011A98-\\U00011A99\\U00011C30-\\U00011C36\\U00011C38-\\U00011C3D\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CAA-\\U00011CB0\\U00011CB2-\\U00011CB3\\U00011CB5-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D90-\\U00011D91\\U00011D95\\U00011D97\\U00011EF3-\\U00011EF4\\U00011F00-\\U00011F01\\U00011F36-\\U00011F3A\\U00011F40\\U00011F42\\U00013430-\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36𖭀-𖭃\\U00016F4F\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4𚿰-𚿳𚿵-𚿻𚿽-𚿾\\U0001BC9D-\\U0001BC9E\\U0001BCA0-\\U0001BCA3\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D167-\\U0001D169\\U0001D173-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F\\U0001E130-𞄽\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EB-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94B\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]*)Σ([\\u0027\\u002E\\u003A\\u005E\\u0060\\u00A8\\u00AD\\u00AF\\u00B4\\u00B7-\\u00B8ʰ-\\u036F\\u0374-\\u0375ͺ\\u0384-\\u0385\\u0483-\\u0489ՙ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0600-\\u0605\\u0610-\\u061A\\u061C\\u0640\\u064B-\\u065F\\u0670\\u06D6-\\u06DD\\u06DF-\\u06E8\\u06EA-\\u06ED\\u070F\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F5\\u07FA\\u07FD\\u0816-\\u082D\\u0859-\\u085B\\u0888\\u0890-\\u0891\\u0898-\\u089F\\u08C9-\\u0902\\u093A\\u093C\\u0941-\\u0948\\u094D\\u0951-\\u0957\\u0962-\\u0963ॱ\\u0981\\u09BC\\u09C1-\\u09C4\\u09CD\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A02\\u0A3C\\u0A41-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A82\\u0ABC\\u0AC1-\\u0AC5\\u0AC7-\\u0AC8\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01\\u0B3C\\u0B3F\\u0B41-\\u0B44\\u0B4D\\u0B55-\\u0B56\\u0B62-\\u0B63\\u0B82\\u0BC0\\u0BCD\\u0C00\\u0C04\\u0C3C\\u0C3E-\\u0C40\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81\\u0CBC\\u0CBF\\u0CC6\\u0CCC-\\u0CCD\\u0CE2-\\u0CE3\\u0D00-\\u0D01\\u0D3B-\\u0D3C\\u0D41-\\u0D44\\u0D4D\\u0D62-\\u0D63\\u0D81\\u0DCA\\u0DD2-\\u0DD4\\u0DD6\\u0E31\\u0E34-\\u0E3Aๆ-\\u0E4E\\u0EB1\\u0EB4-\\u0EBCໆ\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F71-\\u0F7E\\u0F80-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102D-\\u1030\\u1032-\\u1037\\u1039-\\u103A\\u103D-\\u103E\\u1058-\\u1059\\u105E-\\u1060\\u1071-\\u1074\\u1082\\u1085-\\u1086\\u108D\\u109Dჼ\\u135D-\\u135F\\u1712-\\u1714\\u1732-\\u1733\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17B5\\u17B7-\\u17BD\\u17C6\\u17C9-\\u17D3ៗ\\u17DD\\u180B-\\u180Fᡃ\\u1885-\\u1886\\u18A9\\u1920-\\u1922\\u1927-\\u1928\\u1932\\u1939-\\u193B\\u1A17-\\u1A18\\u1A1B\\u1A56\\u1A58-\\u1A5E\\u1A60\\u1A62\\u1A65-\\u1A6C\\u1A73-\\u1A7C\\u1A7Fᪧ\\u1AB0-\\u1ACE\\u1B00-\\u1B03\\u1B34\\u1B36-\\u1B3A\\u1B3C\\u1B42\\u1B6B-\\u1B73\\u1B80-\\u1B81\\u1BA2-\\u1BA5\\u1BA8-\\u1BA9\\u1BAB-\\u1BAD\\u1BE6\\u1BE8-\\u1BE9\\u1BED\\u1BEF-\\u1BF1\\u1C2C-\\u1C33\\u1C36-\\u1C37ᱸ-ᱽ\\u1CD0-\\u1CD2\\u1CD4-\\u1CE0\\u1CE2-\\u1CE8\\u1CED\\u1CF4\\u1CF8-\\u1CF9ᴬ-ᵪᵸᶛ-\\u1DFF\\u1FBD\\u1FBF-\\u1FC1\\u1FCD-\\u1FCF\\u1FDD-\\u1FDF\\u1FED-\\u1FEF\\u1FFD-\\u1FFE\\u200B-\\u200F\\u2018-\\u2019\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fⁱⁿₐ-ₜ\\u20D0-\\u20F0ⱼ-ⱽ\\u2CEF-\\u2CF1ⵯ\\u2D7F\\u2DE0-\\u2DFF\\u2E2F々\\u302A-\\u302D〱-〵〻\\u3099-ゞー-ヾꀕꓸ-ꓽꘌ\\uA66F-\\uA672\\uA674-\\uA67D\\uA67Fꚜ-\\uA69F\\uA6F0-\\uA6F1\\uA700-\\uA721ꝰ\\uA788-\\uA78Aꟲ-ꟴꟸ-ꟹ\\uA802\\uA806\\uA80B\\uA825-\\uA826\\uA82C\\uA8C4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA951\\uA980-\\uA982\\uA9B3\\uA9B6-\\uA9B9\\uA9BC-\\uA9BDꧏ\\uA9E5-ꧦ\\uAA29-\\uAA2E\\uAA31-\\uAA32\\uAA35-\\uAA36\\uAA43\\uAA4Cꩰ\\uAA7C\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1ꫝ\\uAAEC-\\uAAEDꫳ-ꫴ\\uAAF6\\uAB5B-ꭟꭩ-\\uAB6B\\uABE5\\uABE8\\uABED\\uFB1E\\uFBB2-\\uFBC2\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFEFF\\uFF3E\\uFF40ｰﾞ-ﾟ\\uFFE3\\uFFF9-\\uFFFB\\U000101FD\\U000102E0\\U00010376-\\U0001037A𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011001\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011081\\U000110B3-\\U000110B6\\U000110B9-\\U000110BA\\U000110BD\\U000110C2\\U000110CD\\U00011100-\\U00011102\\U00011127-\\U0001112B\\U0001112D-\\U00011134\\U00011173\\U00011180-\\U00011181\\U000111B6-\\U000111BE\\U000111C9-\\U000111CC\\U000111CF\\U0001122F-\\U00011231\\U00011234\\U00011236-\\U00011237\\U0001123E\\U00011241\\U000112DF\\U000112E3-\\U000112EA\\U00011300-\\U00011301\\U0001133B-\\U0001133C\\U00011340\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011438-\\U0001143F\\U00011442-\\U00011444\\U00011446\\U0001145E\\U000114B3-\\U000114B8\\U000114BA\\U000114BF-\\U000114C0\\U000114C2-\\U000114C3\\U000115B2-\\U000115B5\\U000115BC-\\U000115BD\\U000115BF-\\U000115C0\\U000115DC-\\U000115DD\\U00011633-\\U0001163A\\U0001163D\\U0001163F-\\U00011640\\U000116AB\\U000116AD\\U000116B0-\\U000116B5\\U000116B7\\U0001171D-\\U0001171F\\U00011722-\\U00011725\\U00011727-\\U0001172B\\U0001182F-\\U00011837\\U00011839-\\U0001183A\\U0001193B-\\U0001193C\\U0001193E\\U00011943\\U000119D4-\\U000119D7\\U000119DA-\\U000119DB\\U000119E0\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A38\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A56\\U00011A59-\\U00011A5B\\U00011A8A-\\U00011A96\\U00011A98-\\U00011A99\\U00011C30-\\U00011C36\\U00011C38-\\U00011C3D\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CAA-\\U00011CB0\\U00011CB2-\\U00011CB3\\U00011CB5-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D90-\\U00011D91\\U00011D95\\U00011D97\\U00011EF3-\\U00011EF4\\U00011F00-\\U00011F01\\U00011F36-\\U00011F3A\\U00011F40\\U00011F42\\U00013430-\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36𖭀-𖭃\\U00016F4F\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4𚿰-𚿳𚿵-𚿻𚿽-𚿾\\U0001BC9D-\\U0001BC9E\\U0001BCA0-\\U0001BCA3\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D167-\\U0001D169\\U0001D173-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F\\U0001E130-𞄽\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EB-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94B\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]*(?:[^\\u0027\\u002E\\u003AA-Z\\u005E\\u0060-z\\u00A8\\u00AD\\u00AF\\u00B4-µ\\u00B7-\\u00B8À-ÖØ-öø-ƺƼ-ƿǄ-ʓʕ-ͷͺ-ͽͿ\\u0384-ΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁ\\u0483-ԯԱ-Ֆՙՠ-ֈ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0600-\\u0605\\u0610-\\u061A\\u061C\\u0640\\u064B-\\u065F\\u0670\\u06D6-\\u06DD\\u06DF-\\u06E8\\u06EA-\\u06ED\\u070F\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F5\\u07FA\\u07FD\\u0816-\\u082D\\u0859-\\u085B\\u0888\\u0890-\\u0891\\u0898-\\u089F\\u08C9-\\u0902\\u093A\\u093C\\u0941-\\u0948\\u094D\\u0951-\\u0957\\u0962-\\u0963ॱ\\u0981\\u09BC\\u09C1-\\u09C4\\u09CD\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A02\\u0A3C\\u0A41-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A82\\u0ABC\\u0AC1-\\u0AC5\\u0AC7-\\u0AC8\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01\\u0B3C\\u0B3F\\u0B41-\\u0B44\\u0B4D\\u0B55-\\u0B56\\u0B62-\\u0B63\\u0B82\\u0BC0\\u0BCD\\u0C00\\u0C04\\u0C3C\\u0C3E-\\u0C40\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81\\u0CBC\\u0CBF\\u0CC6\\u0CCC-\\u0CCD\\u0CE2-\\u0CE3\\u0D00-\\u0D01\\u0D3B-\\u0D3C\\u0D41-\\u0D44\\u0D4D\\u0D62-\\u0D63\\u0D81\\u0DCA\\u0DD2-\\u0DD4\\u0DD6\\u0E31\\u0E34-\\u0E3Aๆ-\\u0E4E\\u0EB1\\u0EB4-\\u0EBCໆ\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F71-\\u0F7E\\u0F80-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102D-\\u1030\\u1032-\\u1037\\u1039-\\u103A\\u103D-\\u103E\\u1058-\\u1059\\u105E-\\u1060\\u1071-\\u1074\\u1082\\u1085-\\u1086\\u108D\\u109DႠ-ჅჇჍა-ჺჼ-ჿ\\u135D-\\u135FᎠ-Ᏽᏸ-ᏽ\\u1712-\\u1714\\u1732-\\u1733\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17B5\\u17B7-\\u17BD\\u17C6\\u17C9-\\u17D3ៗ\\u17DD\\u180B-\\u180Fᡃ\\u1885-\\u1886\\u18A9\\u1920-\\u1922\\u1927-\\u1928\\u1932\\u1939-\\u193B\\u1A17-\\u1A18\\u1A1B\\u1A56\\u1A58-\\u1A5E\\u1A60\\u1A62\\u1A65-\\u1A6C\\u1A73-\\u1A7C\\u1A7Fᪧ\\u1AB0-\\u1ACE\\u1B00-\\u1B03\\u1B34\\u1B36-\\u1B3A\\u1B3C\\u1B42\\u1B6B-\\u1B73\\u1B80-\\u1B81\\u1BA2-\\u1BA5\\u1BA8-\\u1BA9\\u1BAB-\\u1BAD\\u1BE6\\u1BE8-\\u1BE9\\u1BED\\u1BEF-\\u1BF1\\u1C2C-\\u1C33\\u1C36-\\u1C37ᱸ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿ\\u1CD0-\\u1CD2\\u1CD4-\\u1CE0\\u1CE2-\\u1CE8\\u1CED\\u1CF4\\u1CF8-\\u1CF9ᴀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ῄῆ-ΐῖ-Ί\\u1FDD-\\u1FEFῲ-ῴῶ-\\u1FFE\\u200B-\\u200F\\u2018-\\u2019\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fⁱⁿₐ-ₜ\\u20D0-\\u20F0ℂℇℊ-ℓℕℙ-ℝℤΩℨK-ℭℯ-ℴℹℼ-ℿⅅ-ⅉⅎↃ-ↄⰀ-ⳤⳫ-ⳳⴀ-ⴥⴧⴭⵯ\\u2D7F\\u2DE0-\\u2DFF\\u2E2F々\\u302A-\\u302D〱-〵〻\\u3099-ゞー-ヾꀕꓸ-ꓽꘌꙀ-ꙭ\\uA66F-\\uA672\\uA674-\\uA67D\\uA67F-\\uA69F\\uA6F0-\\uA6F1\\uA700-ꞎꞐ-ꟊꟐ-ꟑꟓꟕ-ꟙꟲ-ꟶꟸ-ꟺ\\uA802\\uA806\\uA80B\\uA825-\\uA826\\uA82C\\uA8C4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA951\\uA980-\\uA982\\uA9B3\\uA9B6-\\uA9B9\\uA9BC-\\uA9BDꧏ\\uA9E5-ꧦ\\uAA29-\\uAA2E\\uAA31-\\uAA32\\uAA35-\\uAA36\\uAA43\\uAA4Cꩰ\\uAA7C\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1ꫝ\\uAAEC-\\uAAEDꫳ-ꫴ\\uAAF6ꬰ-\\uAB6Bꭰ-ꮿ\\uABE5\\uABE8\\uABEDﬀ-ﬆﬓ-ﬗ\\uFB1E\\uFBB2-\\uFBC2\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFEFFＡ-Ｚ\\uFF3E\\uFF40-ｚｰﾞ-ﾟ\\uFFE3\\uFFF9-\\uFFFB\\U000101FD\\U000102E0\\U00010376-\\U0001037A𐐀-𐑏𐒰-𐓓𐓘-𐓻𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011001\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011081\\U000110B3-\\U000110B6\\U000110B9-\\U000110BA\\U000110BD\\U000110C2\\U000110CD\\U00011100-\\U00011102\\U00011127-\\U0001112B\\U0001112D-\\U00011134\\U00011173\\U00011180-\\U00011181\\U000111B6-\\U000111BE\\U000111C9-\\U000111CC\\U000111CF\\U0001122F-\\U00011231\\U00011234\\U00011236-\\U00011237\\U0001123E\\U00011241\\U000112DF\\U000112E3-\\U000112EA\\U00011300-\\U00011301\\U0001133B-\\U0001133C\\U00011340\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011438-\\U0001143F\\U00011442-\\U00011444\\U00011446\\U0001145E\\U000114B3-\\U000114B8\\U000114BA\\U000114BF-\\U000114C0\\U000114C2-\\U000114C3\\U000115B2-\\U000115B5\\U000115BC-\\U000115BD\\U000115BF-\\U000115C0\\U000115DC-\\U000115DD\\U00011633-\\U0001163A\\U0001163D\\U0001163F-\\U00011640\\U000116AB\\U000116AD\\U000116B0-\\U000116B5\\U000116B7\\U0001171D-\\U0001171F\\U00011722-\\U00011725\\U00011727-\\U0001172B\\U0001182F-\\U00011837\\U00011839-\\U0001183A𑢠-𑣟\\U0001193B-\\U0001193C\\U0001193E\\U00011943\\U000119D4-\\U000119D7\\U000119DA-\\U000119DB\\U000119E0\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A38\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A56\\U00011A59-\\U00011A5B\\U00011A8A-\\U00011A96\\U00011A98-\\U00011A99\\U00011C30-\\U00011C36\\U00011C38-\\U00011C3D\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CAA-\\U00011CB0\\U00011CB2-\\U00011CB3\\U00011CB5-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D90-\\U00011D91\\U00011D95\\U00011D97\\U00011EF3-\\U00011EF4\\U00011F00-\\U00011F01\\U00011F36-\\U00011F3A\\U00011F40\\U00011F42\\U00013430-\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36𖭀-𖭃𖹀-𖹿\\U00016F4F\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4𚿰-𚿳𚿵-𚿻𚿽-𚿾\\U0001BC9D-\\U0001BC9E\\U0001BCA0-\\U0001BCA3\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D167-\\U0001D169\\U0001D173-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF𝼀-𝼉𝼋-𝼞\\U0001DF25-\\U0001DF2A\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F\\U0001E130-𞄽\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EB-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E900-\\U0001E94B\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]|$))', E'\\1ς\\2', 'g')
    ELSE text
  END,
  'İ', 'i̇'
) COLLATE "und-x-icu") COLLATE "C"), E'[0-9A-Z_a-zª²-³µ¹-º\\u00BC-\\u00BEÀ-ÖØ-öø-ˁ\\u02C6-ˑˠ-ˤ\\u02ECˮͰ-\\u0374Ͷ-ͷͺ-ͽͿΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁҊ-ԯԱ-Ֆՙՠ-ֈ\\u05D0-\\u05EA\\u05EF-\\u05F2\\u0620-\\u064A\\u0660-\\u0669\\u066E-\\u066F\\u0671-\\u06D3\\u06D5\\u06E5-\\u06E6\\u06EE-\\u06FC\\u06FF\\u0710\\u0712-\\u072F\\u074D-\\u07A5\\u07B1\\u07C0-\\u07EA\\u07F4-\\u07F5\\u07FA\\u0800-\\u0815\\u081A\\u0824\\u0828\\u0840-\\u0858\\u0860-\\u086A\\u0870-\\u0887\\u0889-\\u088E\\u08A0-\\u08C9ऄ-हऽॐक़-ॡ०-९ॱ-ঀঅ-ঌএ-ঐও-নপ-রলশ-হঽৎড়-ঢ়য়-ৡ০-ৱ৴-৹ৼਅ-ਊਏ-ਐਓ-ਨਪ-ਰਲ-ਲ਼ਵ-ਸ਼ਸ-ਹਖ਼-ੜਫ਼੦-੯ੲ-ੴઅ-ઍએ-ઑઓ-નપ-રલ-ળવ-હઽૐૠ-ૡ૦-૯ૹଅ-ଌଏ-ଐଓ-ନପ-ରଲ-ଳଵ-ହଽଡ଼-ଢ଼ୟ-ୡ୦-୯ୱ-୷ஃஅ-ஊஎ-ஐஒ-கங-சஜஞ-டண-தந-பம-ஹௐ௦-௲అ-ఌఎ-ఐఒ-నప-హఽౘ-ౚౝౠ-ౡ౦-౯\\u0C78-\\u0C7Eಀಅ-ಌಎ-ಐಒ-ನಪ-ಳವ-ಹಽೝ-ೞೠ-ೡ೦-೯ೱ-ೲഄ-ഌഎ-ഐഒ-ഺഽൎൔ-ൖ൘-ൡ൦-൸ൺ-ൿඅ-ඖක-නඳ-රලව-ෆ෦-෯ก-ะา-ำเ-ๆ๐-๙ກ-ຂຄຆ-ຊຌ-ຣລວ-ະາ-ຳຽເ-ໄໆ໐-໙ໜ-ໟༀ༠-༳ཀ-ཇཉ-ཬྈ-ྌက-ဪဿ-၉ၐ-ၕၚ-ၝၡၥ-ၦၮ-ၰၵ-ႁႎ႐-႙Ⴀ-ჅჇჍა-ჺჼ-ቈቊ-ቍቐ-ቖቘቚ-ቝበ-ኈኊ-ኍነ-ኰኲ-ኵኸ-ኾዀዂ-ዅወ-ዖዘ-ጐጒ-ጕጘ-ፚ፩-፼ᎀ-ᎏᎠ-Ᏽᏸ-ᏽᐁ-ᙬᙯ-ᙿᚁ-ᚚᚠ-ᛪᛮ-ᛸᜀ-ᜑᜟ-ᜱᝀ-ᝑᝠ-ᝬᝮ-ᝰក-ឳៗៜ០-៩\\u17F0-\\u17F9᠐-᠙ᠠ-ᡸᢀ-ᢄᢇ-ᢨᢪᢰ-ᣵᤀ-ᤞ᥆-ᥭᥰ-ᥴᦀ-ᦫᦰ-ᧉ᧐-᧚ᨀ-ᨖᨠ-ᩔ᪀-᪉᪐-᪙ᪧᬅ-ᬳᭅ-ᭌ᭐-᭙ᮃ-ᮠᮮ-ᯥᰀ-ᰣ᱀-᱉ᱍ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿᳩ-ᳬᳮ-ᳳᳵ-ᳶᳺᴀ-ᶿḀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ᾼιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼ⁰-ⁱ⁴-⁹ⁿ-₉ₐ-ₜℂℇℊ-ℓℕℙ-ℝℤΩℨK-ℭℯ-ℹℼ-ℿⅅ-ⅉⅎ\\u2150-\\u2189\\u2460-⒛\\u24EA-\\u24FF\\u2776-\\u2793Ⰰ-ⳤⳫ-ⳮⳲ-ⳳ\\u2CFDⴀ-ⴥⴧⴭⴰ-ⵧⵯⶀ-ⶖⶠ-ⶦⶨ-ⶮⶰ-ⶶⶸ-ⶾⷀ-ⷆⷈ-ⷎⷐ-ⷖⷘ-ⷞ\\u2E2F々-〇〡-〩〱-〵〸-〼ぁ-ゖゝ-ゟァ-ヺー-ヿㄅ-ㄯㄱ-ㆎ㆒-㆕ㆠ-ㆿㇰ-ㇿ㈠-㈩㉈-㉏\\u3251-\\u325F㊀-㊉\\u32B1-\\u32BF㐀-䶿一-ꒌꓐ-ꓽꔀ-ꘌꘐ-ꘫꙀ-ꙮ\\uA67F-ꚝꚠ-ꛯ\\uA717-\\uA71FꜢ-\\uA788Ꞌ-ꟊꟐ-ꟑꟓꟕ-ꟙꟲ-ꠁꠃ-ꠅꠇ-ꠊꠌ-ꠢ꠰-꠵ꡀ-ꡳꢂ-ꢳ꣐-꣙ꣲ-ꣷꣻꣽ-ꣾ꤀-ꤥꤰ-ꥆꥠ-ꥼꦄ-ꦲꧏ-꧙ꧠ-ꧤꧦ-ꧾꨀ-ꨨꩀ-ꩂꩄ-ꩋ꩐-꩙ꩠ-ꩶꩺꩾ-ꪯꪱꪵ-ꪶꪹ-ꪽꫀꫂꫛ-ꫝꫠ-ꫪꫲ-ꫴꬁ-ꬆꬉ-ꬎꬑ-ꬖꬠ-ꬦꬨ-ꬮꬰ-ꭚꭜ-ꭩꭰ-ꯢ꯰-꯹가-힣ힰ-ퟆퟋ-ퟻ豈-舘並-龎ﬀ-ﬆﬓ-ﬗ\\uFB1D\\uFB1F-\\uFB28\\uFB2A-\\uFB36\\uFB38-\\uFB3C\\uFB3E\\uFB40-\\uFB41\\uFB43-\\uFB44\\uFB46-\\uFBB1\\uFBD3-\\uFD3D\\uFD50-\\uFD8F\\uFD92-\\uFDC7\\uFDF0-\\uFDFB\\uFE70-\\uFE74\\uFE76-\\uFEFC０-９Ａ-Ｚａ-ｚｦ-ﾾￂ-ￇￊ-ￏￒ-ￗￚ-ￜ𐀀-𐀋𐀍-𐀦𐀨-𐀺𐀼-𐀽𐀿-𐁍𐁐-𐁝𐂀-𐃺𐄇-𐄳\\U00010140-\\U00010178\\U0001018A-\\U0001018B𐊀-𐊜𐊠-𐋐𐋡-𐋻𐌀-𐌣𐌭-𐍊𐍐-𐍵𐎀-𐎝𐎠-𐏃𐏈-𐏏𐏑-𐏕𐐀-𐒝𐒠-𐒩𐒰-𐓓𐓘-𐓻𐔀-𐔧𐔰-𐕣𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐘀-𐜶𐝀-𐝕𐝠-𐝧𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010800-\\U00010805\\U00010808\\U0001080A-\\U00010835\\U00010837-\\U00010838\\U0001083C\\U0001083F-\\U00010855\\U00010858-\\U00010876\\U00010879-\\U0001089E\\U000108A7-\\U000108AF\\U000108E0-\\U000108F2\\U000108F4-\\U000108F5\\U000108FB-\\U0001091B\\U00010920-\\U00010939\\U00010980-\\U000109B7\\U000109BC-\\U000109CF\\U000109D2-\\U00010A00\\U00010A10-\\U00010A13\\U00010A15-\\U00010A17\\U00010A19-\\U00010A35\\U00010A40-\\U00010A48\\U00010A60-\\U00010A7E\\U00010A80-\\U00010A9F\\U00010AC0-\\U00010AC7\\U00010AC9-\\U00010AE4\\U00010AEB-\\U00010AEF\\U00010B00-\\U00010B35\\U00010B40-\\U00010B55\\U00010B58-\\U00010B72\\U00010B78-\\U00010B91\\U00010BA9-\\U00010BAF\\U00010C00-\\U00010C48\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2\\U00010CFA-\\U00010D23\\U00010D30-\\U00010D39\\U00010E60-\\U00010E7E\\U00010E80-\\U00010EA9\\U00010EB0-\\U00010EB1\\U00010F00-\\U00010F27\\U00010F30-\\U00010F45\\U00010F51-\\U00010F54\\U00010F70-\\U00010F81\\U00010FB0-\\U00010FCB\\U00010FE0-\\U00010FF6𑀃-𑀷\\U00011052-𑁯𑁱-𑁲𑁵𑂃-𑂯𑃐-𑃨𑃰-𑃹𑄃-𑄦𑄶-𑄿𑅄𑅇𑅐-𑅲𑅶𑆃-𑆲𑇁-𑇄𑇐-𑇚𑇜𑇡-𑇴𑈀-𑈑𑈓-𑈫\\U0001123F-\\U00011240𑊀-𑊆𑊈𑊊-𑊍𑊏-𑊝𑊟-𑊨𑊰-𑋞𑋰-𑋹𑌅-𑌌𑌏-𑌐𑌓-𑌨𑌪-𑌰𑌲-𑌳𑌵-𑌹𑌽𑍐𑍝-𑍡𑐀-𑐴𑑇-𑑊𑑐-𑑙𑑟-𑑡𑒀-𑒯𑓄-𑓅𑓇𑓐-𑓙𑖀-𑖮𑗘-𑗛𑘀-𑘯𑙄𑙐-𑙙𑚀-𑚪𑚸𑛀-𑛉𑜀-𑜚𑜰-𑜻𑝀-𑝆𑠀-𑠫𑢠-𑣲𑣿-𑤆𑤉𑤌-𑤓𑤕-𑤖𑤘-𑤯𑤿𑥁𑥐-𑥙𑦠-𑦧𑦪-𑧐𑧡𑧣𑨀𑨋-𑨲𑨺𑩐𑩜-𑪉𑪝𑪰-𑫸𑰀-𑰈𑰊-𑰮𑱀𑱐-𑱬𑱲-𑲏𑴀-𑴆𑴈-𑴉𑴋-𑴰𑵆𑵐-𑵙𑵠-𑵥𑵧-𑵨𑵪-𑶉𑶘𑶠-𑶩𑻠-𑻲\\U00011F02\\U00011F04-\\U00011F10\\U00011F12-\\U00011F33\\U00011F50-\\U00011F59𑾰𑿀-𑿔𒀀-𒎙𒐀-𒑮𒒀-𒕃𒾐-𒿰𓀀-\\U0001342F\\U00013441-\\U00013446𔐀-𔙆𖠀-𖨸𖩀-𖩞𖩠-𖩩𖩰-𖪾𖫀-𖫉𖫐-𖫭𖬀-𖬯𖭀-𖭃𖭐-𖭙𖭛-𖭡𖭣-𖭷𖭽-𖮏𖹀-𖺖𖼀-𖽊𖽐𖾓-𖾟𖿠-𖿡𖿣𗀀-𘟷𘠀-𘳕𘴀-𘴈𚿰-𚿳𚿵-𚿻𚿽-𚿾𛀀-𛄢\\U0001B132𛅐-𛅒\\U0001B155𛅤-𛅧𛅰-𛋻𛰀-𛱪𛱰-𛱼𛲀-𛲈𛲐-𛲙\\U0001D2C0-\\U0001D2D3𝋠-𝋳𝍠-𝍸𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝟎-𝟿𝼀-𝼞\\U0001DF25-\\U0001DF2A\\U0001E030-\\U0001E06D𞄀-𞄬𞄷-𞄽𞅀-𞅉𞅎𞊐-𞊭𞋀-𞋫𞋰-𞋹\\U0001E4D0-\\U0001E4EB\\U0001E4F0-\\U0001E4F9𞟠-𞟦𞟨-𞟫𞟭-𞟮𞟰-𞟾\\U0001E800-\\U0001E8C4\\U0001E8C7-\\U0001E8CF\\U0001E900-\\U0001E943\\U0001E94B\\U0001E950-\\U0001E959\\U0001EC71-\\U0001ECAB\\U0001ECAD-\\U0001ECAF\\U0001ECB1-\\U0001ECB4\\U0001ED01-\\U0001ED2D\\U0001ED2F-\\U0001ED3D\\U0001EE00-\\U0001EE03\\U0001EE05-\\U0001EE1F\\U0001EE21-\\U0001EE22\\U0001EE24\\U0001EE27\\U0001EE29-\\U0001EE32\\U0001EE34-\\U0001EE37\\U0001EE39\\U0001EE3B\\U0001EE42\\U0001EE47\\U0001EE49\\U0001EE4B\\U0001EE4D-\\U0001EE4F\\U0001EE51-\\U0001EE52\\U0001EE54\\U0001EE57\\U0001EE59\\U0001EE5B\\U0001EE5D\\U0001EE5F\\U0001EE61-\\U0001EE62\\U0001EE64\\U0001EE67-\\U0001EE6A\\U0001EE6C-\\U0001EE72\\U0001EE74-\\U0001EE77\\U0001EE79-\\U0001EE7C\\U0001EE7E\\U0001EE80-\\U0001EE89\\U0001EE8B-\\U0001EE9B\\U0001EEA1-\\U0001EEA3\\U0001EEA5-\\U0001EEA9\\U0001EEAB-\\U0001EEBB🄀-\\U0001F10C🯰-🯹𠀀-𪛟𪜀-\\U0002B739𫝀-𫠝𫠠-𬺡𬺰-𮯠丽-𪘀𰀀-𱍊\\U00031350-\\U000323AF]{2,}', 'g') AS found)) WITH ORDINALITY AS listed(_tokens_token, _tokens_token_position) WHERE (_tokens_token <> ''))
{%- endmacro %}

{% macro postgres__whitespace_tokens(given) -%}
ARRAY(SELECT _tokens_token FROM pg_catalog.unnest(ARRAY(SELECT found[1] FROM pg_catalog.regexp_matches((pg_catalog.lower(pg_catalog.replace(
  CASE
    WHEN (pg_catalog.strpos(text, 'Σ') > 0)
    THEN pg_catalog.regexp_replace(text, E'([A-Za-zµÀ-ÖØ-öø-ƺƼ-ƿǄ-ʓʕ-ʯͰ-ͳͶ-ͷͻ-ͽͿΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁҊ-ԯԱ-Ֆՠ-ֈႠ-ჅჇჍა-ჺჽ-ჿᎠ-Ᏽᏸ-ᏽᲀ-ᲈᲐ-ᲺᲽ-Ჿᴀ-ᴫᵫ-ᵷᵹ-ᶚḀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ᾼιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼℂℇℊ-ℓℕℙ-ℝℤΩℨK-ℭℯ-ℴℹℼ-ℿⅅ-ⅉⅎↃ-ↄⰀ-ⱻⱾ-ⳤⳫ-ⳮⳲ-ⳳⴀ-ⴥⴧⴭꙀ-ꙭꚀ-ꚛꜢ-ꝯꝱ-ꞇꞋ-ꞎꞐ-ꟊꟐ-ꟑꟓꟕ-ꟙꟵ-ꟶꟺꬰ-ꭚꭠ-ꭨꭰ-ꮿﬀ-ﬆﬓ-ﬗＡ-Ｚａ-ｚ𐐀-𐑏𐒰-𐓓𐓘-𐓻𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2𑢠-𑣟𖹀-𖹿𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝼀-𝼉𝼋-𝼞\\U0001DF25-\\U0001DF2A\\U0001E900-\\U0001E943][\\u0027\\u002E\\u003A\\u005E\\u0060\\u00A8\\u00AD\\u00AF\\u00B4\\u00B7-\\u00B8ʰ-\\u036F\\u0374-\\u0375ͺ\\u0384-\\u0385\\u0483-\\u0489ՙ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0600-\\u0605\\u0610-\\u061A\\u061C\\u0640\\u064B-\\u065F\\u0670\\u06D6-\\u06DD\\u06DF-\\u06E8\\u06EA-\\u06ED\\u070F\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F5\\u07FA\\u07FD\\u0816-\\u082D\\u0859-\\u085B\\u0888\\u0890-\\u0891\\u0898-\\u089F\\u08C9-\\u0902\\u093A\\u093C\\u0941-\\u0948\\u094D\\u0951-\\u0957\\u0962-\\u0963ॱ\\u0981\\u09BC\\u09C1-\\u09C4\\u09CD\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A02\\u0A3C\\u0A41-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A82\\u0ABC\\u0AC1-\\u0AC5\\u0AC7-\\u0AC8\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01\\u0B3C\\u0B3F\\u0B41-\\u0B44\\u0B4D\\u0B55-\\u0B56\\u0B62-\\u0B63\\u0B82\\u0BC0\\u0BCD\\u0C00\\u0C04\\u0C3C\\u0C3E-\\u0C40\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81\\u0CBC\\u0CBF\\u0CC6\\u0CCC-\\u0CCD\\u0CE2-\\u0CE3\\u0D00-\\u0D01\\u0D3B-\\u0D3C\\u0D41-\\u0D44\\u0D4D\\u0D62-\\u0D63\\u0D81\\u0DCA\\u0DD2-\\u0DD4\\u0DD6\\u0E31\\u0E34-\\u0E3Aๆ-\\u0E4E\\u0EB1\\u0EB4-\\u0EBCໆ\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F71-\\u0F7E\\u0F80-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102D-\\u1030\\u1032-\\u1037\\u1039-\\u103A\\u103D-\\u103E\\u1058-\\u1059\\u105E-\\u1060\\u1071-\\u1074\\u1082\\u1085-\\u1086\\u108D\\u109Dჼ\\u135D-\\u135F\\u1712-\\u1714\\u1732-\\u1733\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17B5\\u17B7-\\u17BD\\u17C6\\u17C9-\\u17D3ៗ\\u17DD\\u180B-\\u180Fᡃ\\u1885-\\u1886\\u18A9\\u1920-\\u1922\\u1927-\\u1928\\u1932\\u1939-\\u193B\\u1A17-\\u1A18\\u1A1B\\u1A56\\u1A58-\\u1A5E\\u1A60\\u1A62\\u1A65-\\u1A6C\\u1A73-\\u1A7C\\u1A7Fᪧ\\u1AB0-\\u1ACE\\u1B00-\\u1B03\\u1B34\\u1B36-\\u1B3A\\u1B3C\\u1B42\\u1B6B-\\u1B73\\u1B80-\\u1B81\\u1BA2-\\u1BA5\\u1BA8-\\u1BA9\\u1BAB-\\u1BAD\\u1BE6\\u1BE8-\\u1BE9\\u1BED\\u1BEF-\\u1BF1\\u1C2C-\\u1C33\\u1C36-\\u1C37ᱸ-ᱽ\\u1CD0-\\u1CD2\\u1CD4-\\u1CE0\\u1CE2-\\u1CE8\\u1CED\\u1CF4\\u1CF8-\\u1CF9ᴬ-ᵪᵸᶛ-\\u1DFF\\u1FBD\\u1FBF-\\u1FC1\\u1FCD-\\u1FCF\\u1FDD-\\u1FDF\\u1FED-\\u1FEF\\u1FFD-\\u1FFE\\u200B-\\u200F\\u2018-\\u2019\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fⁱⁿₐ-ₜ\\u20D0-\\u20F0ⱼ-ⱽ\\u2CEF-\\u2CF1ⵯ\\u2D7F\\u2DE0-\\u2DFF\\u2E2F々\\u302A-\\u302D〱-〵〻\\u3099-ゞー-ヾꀕꓸ-ꓽꘌ\\uA66F-\\uA672\\uA674-\\uA67D\\uA67Fꚜ-\\uA69F\\uA6F0-\\uA6F1\\uA700-\\uA721ꝰ\\uA788-\\uA78Aꟲ-ꟴꟸ-ꟹ\\uA802\\uA806\\uA80B\\uA825-\\uA826\\uA82C\\uA8C4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA951\\uA980-\\uA982\\uA9B3\\uA9B6-\\uA9B9\\uA9BC-\\uA9BDꧏ\\uA9E5-ꧦ\\uAA29-\\uAA2E\\uAA31-\\uAA32\\uAA35-\\uAA36\\uAA43\\uAA4Cꩰ\\uAA7C\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1ꫝ\\uAAEC-\\uAAEDꫳ-ꫴ\\uAAF6\\uAB5B-ꭟꭩ-\\uAB6B\\uABE5\\uABE8\\uABED\\uFB1E\\uFBB2-\\uFBC2\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFEFF\\uFF3E\\uFF40ｰﾞ-ﾟ\\uFFE3\\uFFF9-\\uFFFB\\U000101FD\\U000102E0\\U00010376-\\U0001037A𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011001\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011081\\U000110B3-\\U000110B6\\U000110B9-\\U000110BA\\U000110BD\\U000110C2\\U000110CD\\U00011100-\\U00011102\\U00011127-\\U0001112B\\U0001112D-\\U00011134\\U00011173\\U00011180-\\U00011181\\U000111B6-\\U000111BE\\U000111C9-\\U000111CC\\U000111CF\\U0001122F-\\U00011231\\U00011234\\U00011236-\\U00011237\\U0001123E\\U00011241\\U000112DF\\U000112E3-\\U000112EA\\U00011300-\\U00011301\\U0001133B-\\U0001133C\\U00011340\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011438-\\U0001143F\\U00011442-\\U00011444\\U00011446\\U0001145E\\U000114B3-\\U000114B8\\U000114BA\\U000114BF-\\U000114C0\\U000114C2-\\U000114C3\\U000115B2-\\U000115B5\\U000115BC-\\U000115BD\\U000115BF-\\U000115C0\\U000115DC-\\U000115DD\\U00011633-\\U0001163A\\U0001163D\\U0001163F-\\U00011640\\U000116AB\\U000116AD\\U000116B0-\\U000116B5\\U000116B7\\U0001171D-\\U0001171F\\U00011722-\\U00011725\\U00011727-\\U0001172B\\U0001182F-\\U00011837\\U00011839-\\U0001183A\\U0001193B-\\U0001193C\\U0001193E\\U00011943\\U000119D4-\\U000119D7\\U000119DA-\\U000119DB\\U000119E0\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A38\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A56\\U00011A59-\\U00011A5B\\U00011A8A-\\U00011A96\\U00011A98-\\U00011A99\\U00011C30-\\U00011C36\\U00011C38-\\U00011C3D\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CAA-\\U00011CB0\\U00011CB2-\\U00011CB3\\U00011CB5-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D90-\\U00011D91\\U00011D95\\U00011D97\\U00011EF3-\\U00011EF4\\U00011F00-\\U00011F01\\U00011F36-\\U00011F3A\\U00011F40\\U00011F42\\U00013430-\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36𖭀-𖭃\\U00016F4F\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4𚿰-𚿳𚿵-𚿻𚿽-𚿾\\U0001BC9D-\\U0001BC9E\\U0001BCA0-\\U0001BCA3\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D167-\\U0001D169\\U0001D173-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F\\U0001E130-𞄽\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EB-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94B\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]*)Σ([\\u0027\\u002E\\u003A\\u005E\\u0060\\u00A8\\u00AD\\u00AF\\u00B4\\u00B7-\\u00B8ʰ-\\u036F\\u0374-\\u0375ͺ\\u0384-\\u0385\\u0483-\\u0489ՙ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0600-\\u0605\\u0610-\\u061A\\u061C\\u0640\\u064B-\\u065F\\u0670\\u06D6-\\u06DD\\u06DF-\\u06E8\\u06EA-\\u06ED\\u070F\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F5\\u07FA\\u07FD\\u0816-\\u082D\\u0859-\\u085B\\u0888\\u0890-\\u0891\\u0898-\\u089F\\u08C9-\\u0902\\u093A\\u093C\\u0941-\\u0948\\u094D\\u0951-\\u0957\\u0962-\\u0963ॱ\\u0981\\u09BC\\u09C1-\\u09C4\\u09CD\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A02\\u0A3C\\u0A41-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A82\\u0ABC\\u0AC1-\\u0AC5\\u0AC7-\\u0AC8\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01\\u0B3C\\u0B3F\\u0B41-\\u0B44\\u0B4D\\u0B55-\\u0B56\\u0B62-\\u0B63\\u0B82\\u0BC0\\u0BCD\\u0C00\\u0C04\\u0C3C\\u0C3E-\\u0C40\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81\\u0CBC\\u0CBF\\u0CC6\\u0CCC-\\u0CCD\\u0CE2-\\u0CE3\\u0D00-\\u0D01\\u0D3B-\\u0D3C\\u0D41-\\u0D44\\u0D4D\\u0D62-\\u0D63\\u0D81\\u0DCA\\u0DD2-\\u0DD4\\u0DD6\\u0E31\\u0E34-\\u0E3Aๆ-\\u0E4E\\u0EB1\\u0EB4-\\u0EBCໆ\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F71-\\u0F7E\\u0F80-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102D-\\u1030\\u1032-\\u1037\\u1039-\\u103A\\u103D-\\u103E\\u1058-\\u1059\\u105E-\\u1060\\u1071-\\u1074\\u1082\\u1085-\\u1086\\u108D\\u109Dჼ\\u135D-\\u135F\\u1712-\\u1714\\u1732-\\u1733\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17B5\\u17B7-\\u17BD\\u17C6\\u17C9-\\u17D3ៗ\\u17DD\\u180B-\\u180Fᡃ\\u1885-\\u1886\\u18A9\\u1920-\\u1922\\u1927-\\u1928\\u1932\\u1939-\\u193B\\u1A17-\\u1A18\\u1A1B\\u1A56\\u1A58-\\u1A5E\\u1A60\\u1A62\\u1A65-\\u1A6C\\u1A73-\\u1A7C\\u1A7Fᪧ\\u1AB0-\\u1ACE\\u1B00-\\u1B03\\u1B34\\u1B36-\\u1B3A\\u1B3C\\u1B42\\u1B6B-\\u1B73\\u1B80-\\u1B81\\u1BA2-\\u1BA5\\u1BA8-\\u1BA9\\u1BAB-\\u1BAD\\u1BE6\\u1BE8-\\u1BE9\\u1BED\\u1BEF-\\u1BF1\\u1C2C-\\u1C33\\u1C36-\\u1C37ᱸ-ᱽ\\u1CD0-\\u1CD2\\u1CD4-\\u1CE0\\u1CE2-\\u1CE8\\u1CED\\u1CF4\\u1CF8-\\u1CF9ᴬ-ᵪᵸᶛ-\\u1DFF\\u1FBD\\u1FBF-\\u1FC1\\u1FCD-\\u1FCF\\u1FDD-\\u1FDF\\u1FED-\\u1FEF\\u1FFD-\\u1FFE\\u200B-\\u200F\\u2018-\\u2019\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fⁱⁿₐ-ₜ\\u20D0-\\u20F0ⱼ-ⱽ\\u2CEF-\\u2CF1ⵯ\\u2D7F\\u2DE0-\\u2DFF\\u2E2F々\\u302A-\\u302D〱-〵〻\\u3099-ゞー-ヾꀕꓸ-ꓽꘌ\\uA66F-\\uA672\\uA674-\\uA67D\\uA67Fꚜ-\\uA69F\\uA6F0-\\uA6F1\\uA700-\\uA721ꝰ\\uA788-\\uA78Aꟲ-ꟴꟸ-ꟹ\\uA802\\uA806\\uA80B\\uA825-\\uA826\\uA82C\\uA8C4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA951\\uA980-\\uA982\\uA9B3\\uA9B6-\\uA9B9\\uA9BC-\\uA9BDꧏ\\uA9E5-ꧦ\\uAA29-\\uAA2E\\uAA31-\\uAA32\\uAA35-\\uAA36\\uAA43\\uAA4Cꩰ\\uAA7C\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1ꫝ\\uAAEC-\\uAAEDꫳ-ꫴ\\uAAF6\\uAB5B-ꭟꭩ-\\uAB6B\\uABE5\\uABE8\\uABED\\uFB1E\\uFBB2-\\uFBC2\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFEFF\\uFF3E\\uFF40ｰﾞ-ﾟ\\uFFE3\\uFFF9-\\uFFFB\\U000101FD\\U000102E0\\U00010376-\\U0001037A𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011001\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011081\\U000110B3-\\U000110B6\\U000110B9-\\U000110BA\\U000110BD\\U000110C2\\U000110CD\\U00011100-\\U00011102\\U00011127-\\U0001112B\\U0001112D-\\U00011134\\U00011173\\U00011180-\\U00011181\\U000111B6-\\U000111BE\\U000111C9-\\U000111CC\\U000111CF\\U0001122F-\\U00011231\\U00011234\\U00011236-\\U00011237\\U0001123E\\U00011241\\U000112DF\\U000112E3-\\U000112EA\\U00011300-\\U00011301\\U0001133B-\\U0001133C\\U00011340\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011438-\\U0001143F\\U00011442-\\U00011444\\U00011446\\U0001145E\\U000114B3-\\U000114B8\\U000114BA\\U000114BF-\\U000114C0\\U000114C2-\\U000114C3\\U000115B2-\\U000115B5\\U000115BC-\\U000115BD\\U000115BF-\\U000115C0\\U000115DC-\\U000115DD\\U00011633-\\U0001163A\\U0001163D\\U0001163F-\\U00011640\\U000116AB\\U000116AD\\U000116B0-\\U000116B5\\U000116B7\\U0001171D-\\U0001171F\\U00011722-\\U00011725\\U00011727-\\U0001172B\\U0001182F-\\U00011837\\U00011839-\\U0001183A\\U0001193B-\\U0001193C\\U0001193E\\U00011943\\U000119D4-\\U000119D7\\U000119DA-\\U000119DB\\U000119E0\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A38\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A56\\U00011A59-\\U00011A5B\\U00011A8A-\\U00011A96\\U00011A98-\\U00011A99\\U00011C30-\\U00011C36\\U00011C38-\\U00011C3D\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CAA-\\U00011CB0\\U00011CB2-\\U00011CB3\\U00011CB5-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D90-\\U00011D91\\U00011D95\\U00011D97\\U00011EF3-\\U00011EF4\\U00011F00-\\U00011F01\\U00011F36-\\U00011F3A\\U00011F40\\U00011F42\\U00013430-\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36𖭀-𖭃\\U00016F4F\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4𚿰-𚿳𚿵-𚿻𚿽-𚿾\\U0001BC9D-\\U0001BC9E\\U0001BCA0-\\U0001BCA3\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D167-\\U0001D169\\U0001D173-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F\\U0001E130-𞄽\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EB-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94B\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]*(?:[^\\u0027\\u002E\\u003AA-Z\\u005E\\u0060-z\\u00A8\\u00AD\\u00AF\\u00B4-µ\\u00B7-\\u00B8À-ÖØ-öø-ƺƼ-ƿǄ-ʓʕ-ͷͺ-ͽͿ\\u0384-ΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁ\\u0483-ԯԱ-Ֆՙՠ-ֈ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0600-\\u0605\\u0610-\\u061A\\u061C\\u0640\\u064B-\\u065F\\u0670\\u06D6-\\u06DD\\u06DF-\\u06E8\\u06EA-\\u06ED\\u070F\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F5\\u07FA\\u07FD\\u0816-\\u082D\\u0859-\\u085B\\u0888\\u0890-\\u0891\\u0898-\\u089F\\u08C9-\\u0902\\u093A\\u093C\\u0941-\\u0948\\u094D\\u0951-\\u0957\\u0962-\\u0963ॱ\\u0981\\u09BC\\u09C1-\\u09C4\\u09CD\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A02\\u0A3C\\u0A41-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A82\\u0ABC\\u0AC1-\\u0AC5\\u0AC7-\\u0AC8\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01\\u0B3C\\u0B3F\\u0B41-\\u0B44\\u0B4D\\u0B55-\\u0B56\\u0B62-\\u0B63\\u0B82\\u0BC0\\u0BCD\\u0C00\\u0C04\\u0C3C\\u0C3E-\\u0C40\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81\\u0CBC\\u0CBF\\u0CC6\\u0CCC-\\u0CCD\\u0CE2-\\u0CE3\\u0D00-\\u0D01\\u0D3B-\\u0D3C\\u0D41-\\u0D44\\u0D4D\\u0D62-\\u0D63\\u0D81\\u0DCA\\u0DD2-\\u0DD4\\u0DD6\\u0E31\\u0E34-\\u0E3Aๆ-\\u0E4E\\u0EB1\\u0EB4-\\u0EBCໆ\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F71-\\u0F7E\\u0F80-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102D-\\u1030\\u1032-\\u1037\\u1039-\\u103A\\u103D-\\u103E\\u1058-\\u1059\\u105E-\\u1060\\u1071-\\u1074\\u1082\\u1085-\\u1086\\u108D\\u109DႠ-ჅჇჍა-ჺჼ-ჿ\\u135D-\\u135FᎠ-Ᏽᏸ-ᏽ\\u1712-\\u1714\\u1732-\\u1733\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17B5\\u17B7-\\u17BD\\u17C6\\u17C9-\\u17D3ៗ\\u17DD\\u180B-\\u180Fᡃ\\u1885-\\u1886\\u18A9\\u1920-\\u1922\\u1927-\\u1928\\u1932\\u1939-\\u193B\\u1A17-\\u1A18\\u1A1B\\u1A56\\u1A58-\\u1A5E\\u1A60\\u1A62\\u1A65-\\u1A6C\\u1A73-\\u1A7C\\u1A7Fᪧ\\u1AB0-\\u1ACE\\u1B00-\\u1B03\\u1B34\\u1B36-\\u1B3A\\u1B3C\\u1B42\\u1B6B-\\u1B73\\u1B80-\\u1B81\\u1BA2-\\u1BA5\\u1BA8-\\u1BA9\\u1BAB-\\u1BAD\\u1BE6\\u1BE8-\\u1BE9\\u1BED\\u1BEF-\\u1BF1\\u1C2C-\\u1C33\\u1C36-\\u1C37ᱸ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿ\\u1CD0-\\u1CD2\\u1CD4-\\u1CE0\\u1CE2-\\u1CE8\\u1CED\\u1CF4\\u1CF8-\\u1CF9ᴀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ῄῆ-ΐῖ-Ί\\u1FDD-\\u1FEFῲ-ῴῶ-\\u1FFE\\u200B-\\u200F\\u2018-\\u2019\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206Fⁱⁿₐ-ₜ\\u20D0-\\u20F0ℂℇℊ-ℓℕℙ-ℝℤΩℨK-ℭℯ-ℴℹℼ-ℿⅅ-ⅉⅎↃ-ↄⰀ-ⳤⳫ-ⳳⴀ-ⴥⴧⴭⵯ\\u2D7F\\u2DE0-\\u2DFF\\u2E2F々\\u302A-\\u302D〱-〵〻\\u3099-ゞー-ヾꀕꓸ-ꓽꘌꙀ-ꙭ\\uA66F-\\uA672\\uA674-\\uA67D\\uA67F-\\uA69F\\uA6F0-\\uA6F1\\uA700-ꞎꞐ-ꟊꟐ-ꟑꟓꟕ-ꟙꟲ-ꟶꟸ-ꟺ\\uA802\\uA806\\uA80B\\uA825-\\uA826\\uA82C\\uA8C4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA951\\uA980-\\uA982\\uA9B3\\uA9B6-\\uA9B9\\uA9BC-\\uA9BDꧏ\\uA9E5-ꧦ\\uAA29-\\uAA2E\\uAA31-\\uAA32\\uAA35-\\uAA36\\uAA43\\uAA4Cꩰ\\uAA7C\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1ꫝ\\uAAEC-\\uAAEDꫳ-ꫴ\\uAAF6ꬰ-\\uAB6Bꭰ-ꮿ\\uABE5\\uABE8\\uABEDﬀ-ﬆﬓ-ﬗ\\uFB1E\\uFBB2-\\uFBC2\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFEFFＡ-Ｚ\\uFF3E\\uFF40-ｚｰﾞ-ﾟ\\uFFE3\\uFFF9-\\uFFFB\\U000101FD\\U000102E0\\U00010376-\\U0001037A𐐀-𐑏𐒰-𐓓𐓘-𐓻𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011001\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011081\\U000110B3-\\U000110B6\\U000110B9-\\U000110BA\\U000110BD\\U000110C2\\U000110CD\\U00011100-\\U00011102\\U00011127-\\U0001112B\\U0001112D-\\U00011134\\U00011173\\U00011180-\\U00011181\\U000111B6-\\U000111BE\\U000111C9-\\U000111CC\\U000111CF\\U0001122F-\\U00011231\\U00011234\\U00011236-\\U00011237\\U0001123E\\U00011241\\U000112DF\\U000112E3-\\U000112EA\\U00011300-\\U00011301\\U0001133B-\\U0001133C\\U00011340\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011438-\\U0001143F\\U00011442-\\U00011444\\U00011446\\U0001145E\\U000114B3-\\U000114B8\\U000114BA\\U000114BF-\\U000114C0\\U000114C2-\\U000114C3\\U000115B2-\\U000115B5\\U000115BC-\\U000115BD\\U000115BF-\\U000115C0\\U000115DC-\\U000115DD\\U00011633-\\U0001163A\\U0001163D\\U0001163F-\\U00011640\\U000116AB\\U000116AD\\U000116B0-\\U000116B5\\U000116B7\\U0001171D-\\U0001171F\\U00011722-\\U00011725\\U00011727-\\U0001172B\\U0001182F-\\U00011837\\U00011839-\\U0001183A𑢠-𑣟\\U0001193B-\\U0001193C\\U0001193E\\U00011943\\U000119D4-\\U000119D7\\U000119DA-\\U000119DB\\U000119E0\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A38\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A56\\U00011A59-\\U00011A5B\\U00011A8A-\\U00011A96\\U00011A98-\\U00011A99\\U00011C30-\\U00011C36\\U00011C38-\\U00011C3D\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CAA-\\U00011CB0\\U00011CB2-\\U00011CB3\\U00011CB5-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D90-\\U00011D91\\U00011D95\\U00011D97\\U00011EF3-\\U00011EF4\\U00011F00-\\U00011F01\\U00011F36-\\U00011F3A\\U00011F40\\U00011F42\\U00013430-\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36𖭀-𖭃𖹀-𖹿\\U00016F4F\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4𚿰-𚿳𚿵-𚿻𚿽-𚿾\\U0001BC9D-\\U0001BC9E\\U0001BCA0-\\U0001BCA3\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D167-\\U0001D169\\U0001D173-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF𝼀-𝼉𝼋-𝼞\\U0001DF25-\\U0001DF2A\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F\\U0001E130-𞄽\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EB-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E900-\\U0001E94B\\U0001F3FB-\\U0001F3FF\\U000E0001\\U000E0020-\\U000E007F\\U000E0100-\\U000E01EF]|$))', E'\\1ς\\2', 'g')
    ELSE text
  END,
  'İ', 'i̇'
) COLLATE "und-x-icu") COLLATE "C"), E'[^\\u0009-\\u000D\\u001C- \\u0085\\u00A0\\u1680\\u2000-\\u200A\\u2028-\\u2029\\u202F\\u205F\\u3000]+', 'g') AS found)) WITH ORDINALITY AS listed(_tokens_token, _tokens_token_position) WHERE (_tokens_token <> ''))
{%- endmacro %}

{% macro postgres__words_1_tokens(given) -%}
ARRAY(SELECT pg_catalog.unnest(CASE
  WHEN _words_i % 2 = 1
  THEN ARRAY(SELECT _split_piece FROM pg_catalog.unnest(pg_catalog.string_to_array(_words_part, nullif(' ', ''))) WITH ORDINALITY AS listed(_split_piece, _split_piece_position) WHERE (pg_catalog.length(_split_piece) > 1))
  WHEN (_words_part ~ E'^[0-9\\U0001F1E6-\\U0001F1FF]') THEN ARRAY[_words_part]
  ELSE (SELECT pg_catalog.array_cat(_ngrams_items, ARRAY(SELECT
    pg_catalog.concat_ws('', pg_catalog.unnest((_ngrams_items)[1:(pg_catalog.cardinality(_ngrams_items) - 2 + 1)]), pg_catalog.unnest((_ngrams_items)[(1 + 1):(pg_catalog.cardinality(_ngrams_items) - 2 + 1 + 1)])))) FROM (SELECT pg_catalog.string_to_array(_words_part, nullif('', '')) AS _ngrams_items OFFSET 0) AS step)
END) FROM pg_catalog.unnest(pg_catalog.string_to_array(pg_catalog.regexp_replace((' ' || pg_catalog.regexp_replace(pg_catalog.replace(
  (pg_catalog.lower(pg_catalog.replace(
    CASE
      WHEN (text ~ E'[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\uFF01-\\uFF0F\\uFF1A-\\uFF20\\U0001F004-\\U0001F3FA\\U0001F400-\\U0001FAFF]')
      THEN normalize(pg_catalog.replace(text, ' ', ' '), NFC)
      ELSE text
    END,
    'İ', 'i'
  ) COLLATE "und-x-icu") COLLATE "C"),
  'ς', 'σ'
), E'[ก-\\u0E3Aเ-\\u0E4Eກ-\\u0ECDໜ-ໟက-ဿၐ-\\u108Fក-\\u17D3々-〇ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-䶿一-鿿豈-\\uFAFFｦ-ﾟ𠀀-\\U000323AF]+', E'X\\&X ', 'g')), E'[^ 0-9A-Z_a-zª²-³µ¹-º\\u00BC-\\u00BEÀ-ÖØ-öø-ˁ\\u02C6-ˑˠ-ˤ\\u02ECˮ\\u0300-\\u0374Ͷ-ͷͺ-ͽͿΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁ\\u0483-ԯԱ-Ֆՙՠ-ֈ\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u05D0-\\u05EA\\u05EF-\\u05F2\\u0610-\\u061A\\u0620-\\u0669\\u066E-\\u06D3\\u06D5-\\u06DC\\u06DF-\\u06E8\\u06EA-\\u06FC\\u06FF\\u0710-\\u074A\\u074D-\\u07B1\\u07C0-\\u07F5\\u07FA\\u07FD\\u0800-\\u082D\\u0840-\\u085B\\u0860-\\u086A\\u0870-\\u0887\\u0889-\\u088E\\u0898-\\u08E1\\u08E3-\\u0963०-९ॱ-\\u0983অ-ঌএ-ঐও-নপ-রলশ-হ\\u09BC-\\u09C4\\u09C7-\\u09C8\\u09CB-ৎ\\u09D7ড়-ঢ়য়-\\u09E3০-ৱ৴-৹ৼ\\u09FE\\u0A01-\\u0A03ਅ-ਊਏ-ਐਓ-ਨਪ-ਰਲ-ਲ਼ਵ-ਸ਼ਸ-ਹ\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51ਖ਼-ੜਫ਼੦-\\u0A75\\u0A81-\\u0A83અ-ઍએ-ઑઓ-નપ-રલ-ળવ-હ\\u0ABC-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACDૐૠ-\\u0AE3૦-૯ૹ-\\u0AFF\\u0B01-\\u0B03ଅ-ଌଏ-ଐଓ-ନପ-ରଲ-ଳଵ-ହ\\u0B3C-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57ଡ଼-ଢ଼ୟ-\\u0B63୦-୯ୱ-୷\\u0B82-ஃஅ-ஊஎ-ஐஒ-கங-சஜஞ-டண-தந-பம-ஹ\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCDௐ\\u0BD7௦-௲\\u0C00-ఌఎ-ఐఒ-నప-హ\\u0C3C-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56ౘ-ౚౝౠ-\\u0C63౦-౯\\u0C78-\\u0C7Eಀ-\\u0C83ಅ-ಌಎ-ಐಒ-ನಪ-ಳವ-ಹ\\u0CBC-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6ೝ-ೞೠ-\\u0CE3೦-೯ೱ-\\u0CF3\\u0D00-ഌഎ-ഐഒ-\\u0D44\\u0D46-\\u0D48\\u0D4A-ൎൔ-\\u0D63൦-൸ൺ-ൿ\\u0D81-\\u0D83අ-ඖක-නඳ-රලව-ෆ\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF෦-෯\\u0DF2-\\u0DF3ก-\\u0E3Aเ-\\u0E4E๐-๙ກ-\\u0ECE໐-໙ໜ-ໟༀ\\u0F18-\\u0F19༠-༳\\u0F35\\u0F37\\u0F39\\u0F3E-ཇཉ-ཬ\\u0F71-\\u0F84\\u0F86-\\u0F97\\u0F99-\\u0FBC\\u0FC6က-၉ၐ-\\u109DႠ-ჅჇჍა-ჺჼ-ቈቊ-ቍቐ-ቖቘቚ-ቝበ-ኈኊ-ኍነ-ኰኲ-ኵኸ-ኾዀዂ-ዅወ-ዖዘ-ጐጒ-ጕጘ-ፚ\\u135D-\\u135F፩-፼ᎀ-ᎏᎠ-Ᏽᏸ-ᏽᐁ-ᙬᙯ-ᙿᚁ-ᚚᚠ-ᛪᛮ-ᛸᜀ-\\u1715ᜟ-\\u1734ᝀ-\\u1753ᝠ-ᝬᝮ-ᝰ\\u1772-\\u1773ក-\\u17D3ៗៜ-\\u17DD០-៩\\u17F0-\\u17F9\\u180B-\\u180D\\u180F-᠙ᠠ-ᡸᢀ-ᢪᢰ-ᣵᤀ-ᤞ\\u1920-\\u192B\\u1930-\\u193B᥆-ᥭᥰ-ᥴᦀ-ᦫᦰ-ᧉ᧐-᧚ᨀ-\\u1A1Bᨠ-\\u1A5E\\u1A60-\\u1A7C\\u1A7F-᪉᪐-᪙ᪧ\\u1AB0-\\u1ACE\\u1B00-ᭌ᭐-᭙\\u1B6B-\\u1B73\\u1B80-\\u1BF3ᰀ-\\u1C37᱀-᱉ᱍ-ᱽᲀ-ᲈᲐ-ᲺᲽ-Ჿ\\u1CD0-\\u1CD2\\u1CD4-ᳺᴀ-ἕἘ-Ἕἠ-ὅὈ-Ὅὐ-ὗὙὛὝὟ-ώᾀ-ᾴᾶ-ᾼιῂ-ῄῆ-ῌῐ-ΐῖ-Ίῠ-Ῥῲ-ῴῶ-ῼ⁰-ⁱ⁴-⁹ⁿ-₉ₐ-ₜ\\u20D0-\\u20F0ℂℇℊ-ℓℕℙ-ℝℤΩℨK-ℭℯ-ℹℼ-ℿⅅ-ⅉⅎ\\u2150-\\u2189\\u2460-⒛\\u24EA-\\u24FF\\u2776-\\u2793Ⰰ-ⳤⳫ-ⳳ\\u2CFDⴀ-ⴥⴧⴭⴰ-ⵧⵯ\\u2D7F-ⶖⶠ-ⶦⶨ-ⶮⶰ-ⶶⶸ-ⶾⷀ-ⷆⷈ-ⷎⷐ-ⷖⷘ-ⷞ\\u2DE0-\\u2DFF\\u2E2F々-〇〡-\\u302F〱-〵〸-〼ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㄅ-ㄯㄱ-ㆎ㆒-㆕ㆠ-ㆿㇰ-ㇿ㈠-㈩㉈-㉏\\u3251-\\u325F㊀-㊉\\u32B1-\\u32BF㐀-䶿一-ꒌꓐ-ꓽꔀ-ꘌꘐ-ꘫꙀ-\\uA672\\uA674-\\uA67D\\uA67F-\\uA6F1\\uA717-\\uA71FꜢ-\\uA788Ꞌ-ꟊꟐ-ꟑꟓꟕ-ꟙꟲ-\\uA827\\uA82C꠰-꠵ꡀ-ꡳ\\uA880-\\uA8C5꣐-꣙\\uA8E0-ꣷꣻꣽ-\\uA92Dꤰ-\\uA953ꥠ-ꥼ\\uA980-\\uA9C0ꧏ-꧙ꧠ-ꧾꨀ-\\uAA36ꩀ-\\uAA4D꩐-꩙ꩠ-ꩶꩺ-ꫂꫛ-ꫝꫠ-\\uAAEFꫲ-\\uAAF6ꬁ-ꬆꬉ-ꬎꬑ-ꬖꬠ-ꬦꬨ-ꬮꬰ-ꭚꭜ-ꭩꭰ-\\uABEA\\uABEC-\\uABED꯰-꯹가-힣ힰ-ퟆퟋ-ퟻ豈-ﬆﬓ-ﬗ\\uFB1D-\\uFB28\\uFB2A-\\uFB36\\uFB38-\\uFB3C\\uFB3E\\uFB40-\\uFB41\\uFB43-\\uFB44\\uFB46-\\uFBB1\\uFBD3-\\uFD3D\\uFD50-\\uFD8F\\uFD92-\\uFDC7\\uFDF0-\\uFDFB\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\uFE70-\\uFE74\\uFE76-\\uFEFC０-９Ａ-Ｚａ-ｚｦ-ﾾￂ-ￇￊ-ￏￒ-ￗￚ-ￜ𐀀-𐀋𐀍-𐀦𐀨-𐀺𐀼-𐀽𐀿-𐁍𐁐-𐁝𐂀-𐃺𐄇-𐄳\\U00010140-\\U00010178\\U0001018A-\\U0001018B\\U000101FD𐊀-𐊜𐊠-𐋐\\U000102E0-𐋻𐌀-𐌣𐌭-𐍊𐍐-\\U0001037A𐎀-𐎝𐎠-𐏃𐏈-𐏏𐏑-𐏕𐐀-𐒝𐒠-𐒩𐒰-𐓓𐓘-𐓻𐔀-𐔧𐔰-𐕣𐕰-𐕺𐕼-𐖊𐖌-𐖒𐖔-𐖕𐖗-𐖡𐖣-𐖱𐖳-𐖹𐖻-𐖼𐘀-𐜶𐝀-𐝕𐝠-𐝧𐞀-𐞅𐞇-𐞰𐞲-𐞺\\U00010800-\\U00010805\\U00010808\\U0001080A-\\U00010835\\U00010837-\\U00010838\\U0001083C\\U0001083F-\\U00010855\\U00010858-\\U00010876\\U00010879-\\U0001089E\\U000108A7-\\U000108AF\\U000108E0-\\U000108F2\\U000108F4-\\U000108F5\\U000108FB-\\U0001091B\\U00010920-\\U00010939\\U00010980-\\U000109B7\\U000109BC-\\U000109CF\\U000109D2-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A13\\U00010A15-\\U00010A17\\U00010A19-\\U00010A35\\U00010A38-\\U00010A3A\\U00010A3F-\\U00010A48\\U00010A60-\\U00010A7E\\U00010A80-\\U00010A9F\\U00010AC0-\\U00010AC7\\U00010AC9-\\U00010AE6\\U00010AEB-\\U00010AEF\\U00010B00-\\U00010B35\\U00010B40-\\U00010B55\\U00010B58-\\U00010B72\\U00010B78-\\U00010B91\\U00010BA9-\\U00010BAF\\U00010C00-\\U00010C48\\U00010C80-\\U00010CB2\\U00010CC0-\\U00010CF2\\U00010CFA-\\U00010D27\\U00010D30-\\U00010D39\\U00010E60-\\U00010E7E\\U00010E80-\\U00010EA9\\U00010EAB-\\U00010EAC\\U00010EB0-\\U00010EB1\\U00010EFD-\\U00010F27\\U00010F30-\\U00010F54\\U00010F70-\\U00010F85\\U00010FB0-\\U00010FCB\\U00010FE0-\\U00010FF6\\U00011000-\\U00011046\\U00011052-𑁵\\U0001107F-\\U000110BA\\U000110C2𑃐-𑃨𑃰-𑃹\\U00011100-\\U00011134𑄶-𑄿𑅄-𑅇𑅐-\\U00011173𑅶\\U00011180-𑇄\\U000111C9-\\U000111CC\\U000111CE-𑇚𑇜𑇡-𑇴𑈀-𑈑𑈓-\\U00011237\\U0001123E-\\U00011241𑊀-𑊆𑊈𑊊-𑊍𑊏-𑊝𑊟-𑊨𑊰-\\U000112EA𑋰-𑋹\\U00011300-\\U00011303𑌅-𑌌𑌏-𑌐𑌓-𑌨𑌪-𑌰𑌲-𑌳𑌵-𑌹\\U0001133B-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D𑍐\\U00011357𑍝-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374𑐀-𑑊𑑐-𑑙\\U0001145E-𑑡𑒀-𑓅𑓇𑓐-𑓙𑖀-\\U000115B5\\U000115B8-\\U000115C0𑗘-\\U000115DD𑘀-\\U00011640𑙄𑙐-𑙙𑚀-𑚸𑛀-𑛉𑜀-𑜚\\U0001171D-\\U0001172B𑜰-𑜻𑝀-𑝆𑠀-\\U0001183A𑢠-𑣲𑣿-𑤆𑤉𑤌-𑤓𑤕-𑤖𑤘-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U00011943𑥐-𑥙𑦠-𑦧𑦪-\\U000119D7\\U000119DA-𑧡𑧣-\\U000119E4𑨀-\\U00011A3E\\U00011A47𑩐-\\U00011A99𑪝𑪰-𑫸𑰀-𑰈𑰊-\\U00011C36\\U00011C38-𑱀𑱐-𑱬𑱲-𑲏\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6𑴀-𑴆𑴈-𑴉𑴋-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D47𑵐-𑵙𑵠-𑵥𑵧-𑵨𑵪-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-𑶘𑶠-𑶩𑻠-\\U00011EF6\\U00011F00-\\U00011F10\\U00011F12-\\U00011F3A\\U00011F3E-\\U00011F42\\U00011F50-\\U00011F59𑾰𑿀-𑿔𒀀-𒎙𒐀-𒑮𒒀-𒕃𒾐-𒿰𓀀-\\U0001342F\\U00013440-\\U00013455𔐀-𔙆𖠀-𖨸𖩀-𖩞𖩠-𖩩𖩰-𖪾𖫀-𖫉𖫐-𖫭\\U00016AF0-\\U00016AF4𖬀-\\U00016B36𖭀-𖭃𖭐-𖭙𖭛-𖭡𖭣-𖭷𖭽-𖮏𖹀-𖺖𖼀-𖽊\\U00016F4F-\\U00016F87\\U00016F8F-𖾟𖿠-𖿡𖿣-\\U00016FE4\\U00016FF0-\\U00016FF1𗀀-𘟷𘠀-𘳕𘴀-𘴈𚿰-𚿳𚿵-𚿻𚿽-𚿾𛀀-𛄢\\U0001B132𛅐-𛅒\\U0001B155𛅤-𛅧𛅰-𛋻𛰀-𛱪𛱰-𛱼𛲀-𛲈𛲐-𛲙\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001D2C0-\\U0001D2D3𝋠-𝋳𝍠-𝍸𝐀-𝑔𝑖-𝒜𝒞-𝒟𝒢𝒥-𝒦𝒩-𝒬𝒮-𝒹𝒻𝒽-𝓃𝓅-𝔅𝔇-𝔊𝔍-𝔔𝔖-𝔜𝔞-𝔹𝔻-𝔾𝕀-𝕄𝕆𝕊-𝕐𝕒-𝚥𝚨-𝛀𝛂-𝛚𝛜-𝛺𝛼-𝜔𝜖-𝜴𝜶-𝝎𝝐-𝝮𝝰-𝞈𝞊-𝞨𝞪-𝟂𝟄-𝟋𝟎-𝟿\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF𝼀-𝼞\\U0001DF25-\\U0001DF2A\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E030-\\U0001E06D\\U0001E08F𞄀-𞄬\\U0001E130-𞄽𞅀-𞅉𞅎𞊐-\\U0001E2AE𞋀-𞋹\\U0001E4D0-\\U0001E4F9𞟠-𞟦𞟨-𞟫𞟭-𞟮𞟰-𞟾\\U0001E800-\\U0001E8C4\\U0001E8C7-\\U0001E8D6\\U0001E900-\\U0001E94B\\U0001E950-\\U0001E959\\U0001EC71-\\U0001ECAB\\U0001ECAD-\\U0001ECAF\\U0001ECB1-\\U0001ECB4\\U0001ED01-\\U0001ED2D\\U0001ED2F-\\U0001ED3D\\U0001EE00-\\U0001EE03\\U0001EE05-\\U0001EE1F\\U0001EE21-\\U0001EE22\\U0001EE24\\U0001EE27\\U0001EE29-\\U0001EE32\\U0001EE34-\\U0001EE37\\U0001EE39\\U0001EE3B\\U0001EE42\\U0001EE47\\U0001EE49\\U0001EE4B\\U0001EE4D-\\U0001EE4F\\U0001EE51-\\U0001EE52\\U0001EE54\\U0001EE57\\U0001EE59\\U0001EE5B\\U0001EE5D\\U0001EE5F\\U0001EE61-\\U0001EE62\\U0001EE64\\U0001EE67-\\U0001EE6A\\U0001EE6C-\\U0001EE72\\U0001EE74-\\U0001EE77\\U0001EE79-\\U0001EE7C\\U0001EE7E\\U0001EE80-\\U0001EE89\\U0001EE8B-\\U0001EE9B\\U0001EEA1-\\U0001EEA3\\U0001EEA5-\\U0001EEA9\\U0001EEAB-\\U0001EEBB🄀-\\U0001F10C🯰-🯹𠀀-\\U000323AF\\U000E0100-\\U000E01EF]+[\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7-\\u06E8\\u06EA-\\u06ED\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F3\\u07FD\\u0816-\\u0819\\u081B-\\u0823\\u0825-\\u0827\\u0829-\\u082D\\u0859-\\u085B\\u0898-\\u089F\\u08CA-\\u08E1\\u08E3-\\u0903\\u093A-\\u093C\\u093E-\\u094F\\u0951-\\u0957\\u0962-\\u0963\\u0981-\\u0983\\u09BC\\u09BE-\\u09C4\\u09C7-\\u09C8\\u09CB-\\u09CD\\u09D7\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A03\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A83\\u0ABC\\u0ABE-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01-\\u0B03\\u0B3C\\u0B3E-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57\\u0B62-\\u0B63\\u0B82\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCD\\u0BD7\\u0C00-\\u0C04\\u0C3C\\u0C3E-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81-\\u0C83\\u0CBC\\u0CBE-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6\\u0CE2-\\u0CE3\\u0CF3\\u0D00-\\u0D03\\u0D3B-\\u0D3C\\u0D3E-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4D\\u0D57\\u0D62-\\u0D63\\u0D81-\\u0D83\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF\\u0DF2-\\u0DF3\\u0E31\\u0E34-\\u0E3A\\u0E47-\\u0E4E\\u0EB1\\u0EB4-\\u0EBC\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F3E-\\u0F3F\\u0F71-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102B-\\u103E\\u1056-\\u1059\\u105E-\\u1060\\u1062-\\u1064\\u1067-\\u106D\\u1071-\\u1074\\u1082-\\u108D\\u108F\\u109A-\\u109D\\u135D-\\u135F\\u1712-\\u1715\\u1732-\\u1734\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17D3\\u17DD\\u180B-\\u180D\\u180F\\u1885-\\u1886\\u18A9\\u1920-\\u192B\\u1930-\\u193B\\u1A17-\\u1A1B\\u1A55-\\u1A5E\\u1A60-\\u1A7C\\u1A7F\\u1AB0-\\u1ACE\\u1B00-\\u1B04\\u1B34-\\u1B44\\u1B6B-\\u1B73\\u1B80-\\u1B82\\u1BA1-\\u1BAD\\u1BE6-\\u1BF3\\u1C24-\\u1C37\\u1CD0-\\u1CD2\\u1CD4-\\u1CE8\\u1CED\\u1CF4\\u1CF7-\\u1CF9\\u1DC0-\\u1DFF\\u20D0-\\u20F0\\u2CEF-\\u2CF1\\u2D7F\\u2DE0-\\u2DFF\\u302A-\\u302F\\u3099-\\u309A\\uA66F-\\uA672\\uA674-\\uA67D\\uA69E-\\uA69F\\uA6F0-\\uA6F1\\uA802\\uA806\\uA80B\\uA823-\\uA827\\uA82C\\uA880-\\uA881\\uA8B4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA953\\uA980-\\uA983\\uA9B3-\\uA9C0\\uA9E5\\uAA29-\\uAA36\\uAA43\\uAA4C-\\uAA4D\\uAA7B-\\uAA7D\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1\\uAAEB-\\uAAEF\\uAAF5-\\uAAF6\\uABE3-\\uABEA\\uABEC-\\uABED\\uFB1E\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\U000101FD\\U000102E0\\U00010376-\\U0001037A\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011000-\\U00011002\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011082\\U000110B0-\\U000110BA\\U000110C2\\U00011100-\\U00011102\\U00011127-\\U00011134\\U00011145-\\U00011146\\U00011173\\U00011180-\\U00011182\\U000111B3-\\U000111C0\\U000111C9-\\U000111CC\\U000111CE-\\U000111CF\\U0001122C-\\U00011237\\U0001123E\\U00011241\\U000112DF-\\U000112EA\\U00011300-\\U00011303\\U0001133B-\\U0001133C\\U0001133E-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D\\U00011357\\U00011362-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011435-\\U00011446\\U0001145E\\U000114B0-\\U000114C3\\U000115AF-\\U000115B5\\U000115B8-\\U000115C0\\U000115DC-\\U000115DD\\U00011630-\\U00011640\\U000116AB-\\U000116B7\\U0001171D-\\U0001172B\\U0001182C-\\U0001183A\\U00011930-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U0001193E\\U00011940\\U00011942-\\U00011943\\U000119D1-\\U000119D7\\U000119DA-\\U000119E0\\U000119E4\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A39\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A5B\\U00011A8A-\\U00011A99\\U00011C2F-\\U00011C36\\U00011C38-\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D8A-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-\\U00011D97\\U00011EF3-\\U00011EF6\\U00011F00-\\U00011F01\\U00011F03\\U00011F34-\\U00011F3A\\U00011F3E-\\U00011F42\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36\\U00016F4F\\U00016F51-\\U00016F87\\U00016F8F-\\U00016F92\\U00016FE4\\U00016FF0-\\U00016FF1\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E08F\\U0001E130-\\U0001E136\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EC-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94A\\U000E0100-\\U000E01EF]*| [\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1-\\u05C2\\u05C4-\\u05C5\\u05C7\\u0610-\\u061A\\u064B-\\u065F\\u0670\\u06D6-\\u06DC\\u06DF-\\u06E4\\u06E7-\\u06E8\\u06EA-\\u06ED\\u0711\\u0730-\\u074A\\u07A6-\\u07B0\\u07EB-\\u07F3\\u07FD\\u0816-\\u0819\\u081B-\\u0823\\u0825-\\u0827\\u0829-\\u082D\\u0859-\\u085B\\u0898-\\u089F\\u08CA-\\u08E1\\u08E3-\\u0903\\u093A-\\u093C\\u093E-\\u094F\\u0951-\\u0957\\u0962-\\u0963\\u0981-\\u0983\\u09BC\\u09BE-\\u09C4\\u09C7-\\u09C8\\u09CB-\\u09CD\\u09D7\\u09E2-\\u09E3\\u09FE\\u0A01-\\u0A03\\u0A3C\\u0A3E-\\u0A42\\u0A47-\\u0A48\\u0A4B-\\u0A4D\\u0A51\\u0A70-\\u0A71\\u0A75\\u0A81-\\u0A83\\u0ABC\\u0ABE-\\u0AC5\\u0AC7-\\u0AC9\\u0ACB-\\u0ACD\\u0AE2-\\u0AE3\\u0AFA-\\u0AFF\\u0B01-\\u0B03\\u0B3C\\u0B3E-\\u0B44\\u0B47-\\u0B48\\u0B4B-\\u0B4D\\u0B55-\\u0B57\\u0B62-\\u0B63\\u0B82\\u0BBE-\\u0BC2\\u0BC6-\\u0BC8\\u0BCA-\\u0BCD\\u0BD7\\u0C00-\\u0C04\\u0C3C\\u0C3E-\\u0C44\\u0C46-\\u0C48\\u0C4A-\\u0C4D\\u0C55-\\u0C56\\u0C62-\\u0C63\\u0C81-\\u0C83\\u0CBC\\u0CBE-\\u0CC4\\u0CC6-\\u0CC8\\u0CCA-\\u0CCD\\u0CD5-\\u0CD6\\u0CE2-\\u0CE3\\u0CF3\\u0D00-\\u0D03\\u0D3B-\\u0D3C\\u0D3E-\\u0D44\\u0D46-\\u0D48\\u0D4A-\\u0D4D\\u0D57\\u0D62-\\u0D63\\u0D81-\\u0D83\\u0DCA\\u0DCF-\\u0DD4\\u0DD6\\u0DD8-\\u0DDF\\u0DF2-\\u0DF3\\u0E31\\u0E34-\\u0E3A\\u0E47-\\u0E4E\\u0EB1\\u0EB4-\\u0EBC\\u0EC8-\\u0ECE\\u0F18-\\u0F19\\u0F35\\u0F37\\u0F39\\u0F3E-\\u0F3F\\u0F71-\\u0F84\\u0F86-\\u0F87\\u0F8D-\\u0F97\\u0F99-\\u0FBC\\u0FC6\\u102B-\\u103E\\u1056-\\u1059\\u105E-\\u1060\\u1062-\\u1064\\u1067-\\u106D\\u1071-\\u1074\\u1082-\\u108D\\u108F\\u109A-\\u109D\\u135D-\\u135F\\u1712-\\u1715\\u1732-\\u1734\\u1752-\\u1753\\u1772-\\u1773\\u17B4-\\u17D3\\u17DD\\u180B-\\u180D\\u180F\\u1885-\\u1886\\u18A9\\u1920-\\u192B\\u1930-\\u193B\\u1A17-\\u1A1B\\u1A55-\\u1A5E\\u1A60-\\u1A7C\\u1A7F\\u1AB0-\\u1ACE\\u1B00-\\u1B04\\u1B34-\\u1B44\\u1B6B-\\u1B73\\u1B80-\\u1B82\\u1BA1-\\u1BAD\\u1BE6-\\u1BF3\\u1C24-\\u1C37\\u1CD0-\\u1CD2\\u1CD4-\\u1CE8\\u1CED\\u1CF4\\u1CF7-\\u1CF9\\u1DC0-\\u1DFF\\u20D0-\\u20F0\\u2CEF-\\u2CF1\\u2D7F\\u2DE0-\\u2DFF\\u302A-\\u302F\\u3099-\\u309A\\uA66F-\\uA672\\uA674-\\uA67D\\uA69E-\\uA69F\\uA6F0-\\uA6F1\\uA802\\uA806\\uA80B\\uA823-\\uA827\\uA82C\\uA880-\\uA881\\uA8B4-\\uA8C5\\uA8E0-\\uA8F1\\uA8FF\\uA926-\\uA92D\\uA947-\\uA953\\uA980-\\uA983\\uA9B3-\\uA9C0\\uA9E5\\uAA29-\\uAA36\\uAA43\\uAA4C-\\uAA4D\\uAA7B-\\uAA7D\\uAAB0\\uAAB2-\\uAAB4\\uAAB7-\\uAAB8\\uAABE-\\uAABF\\uAAC1\\uAAEB-\\uAAEF\\uAAF5-\\uAAF6\\uABE3-\\uABEA\\uABEC-\\uABED\\uFB1E\\uFE00-\\uFE0F\\uFE20-\\uFE2F\\U000101FD\\U000102E0\\U00010376-\\U0001037A\\U00010A01-\\U00010A03\\U00010A05-\\U00010A06\\U00010A0C-\\U00010A0F\\U00010A38-\\U00010A3A\\U00010A3F\\U00010AE5-\\U00010AE6\\U00010D24-\\U00010D27\\U00010EAB-\\U00010EAC\\U00010EFD-\\U00010EFF\\U00010F46-\\U00010F50\\U00010F82-\\U00010F85\\U00011000-\\U00011002\\U00011038-\\U00011046\\U00011070\\U00011073-\\U00011074\\U0001107F-\\U00011082\\U000110B0-\\U000110BA\\U000110C2\\U00011100-\\U00011102\\U00011127-\\U00011134\\U00011145-\\U00011146\\U00011173\\U00011180-\\U00011182\\U000111B3-\\U000111C0\\U000111C9-\\U000111CC\\U000111CE-\\U000111CF\\U0001122C-\\U00011237\\U0001123E\\U00011241\\U000112DF-\\U000112EA\\U00011300-\\U00011303\\U0001133B-\\U0001133C\\U0001133E-\\U00011344\\U00011347-\\U00011348\\U0001134B-\\U0001134D\\U00011357\\U00011362-\\U00011363\\U00011366-\\U0001136C\\U00011370-\\U00011374\\U00011435-\\U00011446\\U0001145E\\U000114B0-\\U000114C3\\U000115AF-\\U000115B5\\U000115B8-\\U000115C0\\U000115DC-\\U000115DD\\U00011630-\\U00011640\\U000116AB-\\U000116B7\\U0001171D-\\U0001172B\\U0001182C-\\U0001183A\\U00011930-\\U00011935\\U00011937-\\U00011938\\U0001193B-\\U0001193E\\U00011940\\U00011942-\\U00011943\\U000119D1-\\U000119D7\\U000119DA-\\U000119E0\\U000119E4\\U00011A01-\\U00011A0A\\U00011A33-\\U00011A39\\U00011A3B-\\U00011A3E\\U00011A47\\U00011A51-\\U00011A5B\\U00011A8A-\\U00011A99\\U00011C2F-\\U00011C36\\U00011C38-\\U00011C3F\\U00011C92-\\U00011CA7\\U00011CA9-\\U00011CB6\\U00011D31-\\U00011D36\\U00011D3A\\U00011D3C-\\U00011D3D\\U00011D3F-\\U00011D45\\U00011D47\\U00011D8A-\\U00011D8E\\U00011D90-\\U00011D91\\U00011D93-\\U00011D97\\U00011EF3-\\U00011EF6\\U00011F00-\\U00011F01\\U00011F03\\U00011F34-\\U00011F3A\\U00011F3E-\\U00011F42\\U00013440\\U00013447-\\U00013455\\U00016AF0-\\U00016AF4\\U00016B30-\\U00016B36\\U00016F4F\\U00016F51-\\U00016F87\\U00016F8F-\\U00016F92\\U00016FE4\\U00016FF0-\\U00016FF1\\U0001BC9D-\\U0001BC9E\\U0001CF00-\\U0001CF2D\\U0001CF30-\\U0001CF46\\U0001D165-\\U0001D169\\U0001D16D-\\U0001D172\\U0001D17B-\\U0001D182\\U0001D185-\\U0001D18B\\U0001D1AA-\\U0001D1AD\\U0001D242-\\U0001D244\\U0001DA00-\\U0001DA36\\U0001DA3B-\\U0001DA6C\\U0001DA75\\U0001DA84\\U0001DA9B-\\U0001DA9F\\U0001DAA1-\\U0001DAAF\\U0001E000-\\U0001E006\\U0001E008-\\U0001E018\\U0001E01B-\\U0001E021\\U0001E023-\\U0001E024\\U0001E026-\\U0001E02A\\U0001E08F\\U0001E130-\\U0001E136\\U0001E2AE\\U0001E2EC-\\U0001E2EF\\U0001E4EC-\\U0001E4EF\\U0001E8D0-\\U0001E8D6\\U0001E944-\\U0001E94A\\U000E0100-\\U000E01EF]+', ' ', 'g'), nullif('X', ''))) WITH ORDINALITY AS listed(_words_part, _words_i))
{%- endmacro %}

{% macro postgres__scores_terms(given) -%}
SELECT
  doc, COALESCE(node, 0) AS node, lift,
  CASE
    WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1
    WHEN (sublinear_tf = 1) THEN CASE WHEN count > 1 THEN 1 + pg_catalog.ln(count) ELSE count END * idf
    WHEN (weighting = 'tfidf') THEN count * idf
    ELSE count
  END AS value,
  CASE
    WHEN node = 0 THEN CASE WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1 ELSE count END ELSE 0
  END AS known
FROM (
  SELECT doc, term, pg_catalog.count(*) AS count
  FROM (
    SELECT
      doc,
      pg_catalog.unnest((SELECT (SELECT (SELECT CASE
        WHEN (min_char_ngrams IS NOT NULL)
        THEN pg_catalog.array_cat(_terms_of_word_terms, ARRAY(SELECT pg_catalog.unnest((SELECT (SELECT ARRAY(SELECT ('C:' || _char_ngrams_ngram) FROM pg_catalog.unnest(CASE
          WHEN pg_catalog.length(_char_ngrams_padded) < min_char_ngrams THEN ARRAY[_char_ngrams_padded]
          WHEN max_char_ngrams > 1
          THEN pg_catalog.array_cat(CASE
            WHEN (min_char_ngrams = 1) THEN _char_ngrams_characters ELSE (_char_ngrams_characters)[1:0]
          END, ARRAY(SELECT pg_catalog.unnest(ARRAY(SELECT CASE
            WHEN _ngrams_size = 2 THEN (_char_ngrams_characters)[_ngrams_i] || '' || _ngrams_item
            ELSE pg_catalog.array_to_string((_char_ngrams_characters)[_ngrams_i:(_ngrams_i + _ngrams_size - 1)], '')
          END FROM pg_catalog.unnest((_char_ngrams_characters)[_ngrams_size:2147483646]) WITH ORDINALITY AS listed(_ngrams_item, _ngrams_i))) FROM pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(GREATEST(min_char_ngrams, 2), max_char_ngrams))) WITH ORDINALITY AS listed(_ngrams_size, _ngrams_size_position)))
          ELSE _char_ngrams_characters
        END) WITH ORDINALITY AS listed(_char_ngrams_ngram, _char_ngrams_ngram_position)) FROM (SELECT pg_catalog.string_to_array(_char_ngrams_padded, nullif('', '')) AS _char_ngrams_characters OFFSET 0) AS step) FROM (SELECT (' ' || _terms_of_token || ' ') AS _char_ngrams_padded OFFSET 0) AS step)) FROM pg_catalog.unnest(_terms_of_kept) WITH ORDINALITY AS listed(_terms_of_token, _terms_of_token_position)))
        ELSE _terms_of_word_terms
      END FROM (SELECT CASE
        WHEN max_ngrams > 1
        THEN CASE
          WHEN (markers = 1)
          THEN pg_catalog.array_cat(CASE WHEN (min_ngrams = 1) THEN _terms_of_kept END, (SELECT pg_catalog.array_cat((_ngrams_items)[1:0], ARRAY(SELECT pg_catalog.unnest(ARRAY(SELECT CASE
            WHEN _ngrams_size = 2 THEN (_ngrams_items)[_ngrams_i] || ' ' || _ngrams_item
            ELSE pg_catalog.array_to_string((_ngrams_items)[_ngrams_i:(_ngrams_i + _ngrams_size - 1)], ' ')
          END FROM pg_catalog.unnest((_ngrams_items)[_ngrams_size:2147483646]) WITH ORDINALITY AS listed(_ngrams_item, _ngrams_i))) FROM pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(GREATEST(min_ngrams, 2), max_ngrams))) WITH ORDINALITY AS listed(_ngrams_size, _ngrams_size_position))) FROM (SELECT CASE
            WHEN pg_catalog.cardinality(_terms_of_kept) > 0
            THEN pg_catalog.array_cat(pg_catalog.array_cat(ARRAY['START'], _terms_of_kept), ARRAY['END'])
            ELSE _terms_of_kept
          END AS _ngrams_items OFFSET 0) AS step))
          ELSE pg_catalog.array_cat(CASE WHEN (min_ngrams = 1) THEN _terms_of_kept ELSE (_terms_of_kept)[1:0] END, ARRAY(SELECT pg_catalog.unnest(ARRAY(SELECT CASE
            WHEN _ngrams_size = 2 THEN (_terms_of_kept)[_ngrams_i] || ' ' || _ngrams_item
            ELSE pg_catalog.array_to_string((_terms_of_kept)[_ngrams_i:(_ngrams_i + _ngrams_size - 1)], ' ')
          END FROM pg_catalog.unnest((_terms_of_kept)[_ngrams_size:2147483646]) WITH ORDINALITY AS listed(_ngrams_item, _ngrams_i))) FROM pg_catalog.unnest(ARRAY(SELECT pg_catalog.generate_series(GREATEST(min_ngrams, 2), max_ngrams))) WITH ORDINALITY AS listed(_ngrams_size, _ngrams_size_position)))
        END
        ELSE _terms_of_kept
      END AS _terms_of_word_terms OFFSET 0) AS step) FROM (SELECT CASE
        WHEN stop_list IS NOT NULL
        THEN ARRAY(SELECT _terms_token FROM pg_catalog.unnest(_terms_tokens) WITH ORDINALITY AS listed(_terms_token, _terms_token_position) WHERE (NOT (_terms_token = ANY(stop_list))))
        ELSE _terms_tokens
      END AS _terms_of_kept OFFSET 0) AS step) FROM (SELECT COALESCE(
        NULL,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words'
          THEN {{ sqlnb.postgres__words_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'symbols'
          THEN {{ sqlnb.postgres__symbols_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'sklearn'
          THEN {{ sqlnb.postgres__sklearn_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'whitespace'
          THEN {{ sqlnb.postgres__whitespace_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words_1'
          THEN {{ sqlnb.postgres__words_1_tokens(given) }}
        END
      ) AS _terms_tokens OFFSET 0) AS step)) AS term,
      1 AS count
    FROM (SELECT doc, text, settings.* FROM _nb_documents CROSS JOIN _nb_settings AS settings) AS documents
  ) AS occurrences
  GROUP BY doc, term
) AS doc_terms
CROSS JOIN _nb_settings AS settings
LEFT JOIN (SELECT * FROM _nb_term_weights) AS weights ON weights.term = doc_terms.term
WHERE CASE WHEN ("unknown" = 'smooth') THEN TRUE ELSE node IS NOT NULL END
{%- endmacro %}

{% macro postgres__class_odds_bests(given) -%}
SELECT
  scores.*, pg_catalog.max(log_score) OVER (PARTITION BY doc) AS best,
  CAST(1 AS DOUBLE PRECISION) / (temperature * pg_catalog.power(1 + known_terms, length_power) * pg_catalog.power(
    (pg_catalog.abs((
      pg_catalog.max(log_score) OVER (PARTITION BY doc) - pg_catalog.avg(CAST(log_score AS float8)) OVER (PARTITION BY doc)
    )) + 0.001),
    spread_power
  )) AS sharpness
FROM (
  WITH _scores_terms AS ({{ sqlnb.postgres__scores_terms(given) }}),
  _scores_sums AS MATERIALIZED (
    SELECT
      doc, node, pg_catalog.sum(value * lift) AS lift, pg_catalog.sum(value) AS total,
      pg_catalog.sqrt(pg_catalog.sum(value * value)) AS length, pg_catalog.sum(known) AS known_terms
    FROM _scores_terms
    GROUP BY doc, node
  )
  SELECT
    documents.doc, actual, COALESCE(shared.known_terms, 0) AS known_terms, nodes.node AS class,
    bias + CAST((
      scale * ((base * COALESCE(shared.total, 0)) + COALESCE(shared.lift, 0) + COALESCE(own.lift, 0))
    ) AS DOUBLE PRECISION) / CASE WHEN (weighting = 'tfidf') THEN COALESCE(shared.length, 1) ELSE 1 END AS log_score
  FROM _nb_documents AS documents
  LEFT JOIN _scores_sums AS shared ON shared.doc = documents.doc AND shared.node = 0
  CROSS JOIN _nb_settings
  CROSS JOIN _nb_node_weights AS nodes
  LEFT JOIN _scores_sums AS own ON own.doc = documents.doc AND own.node = nodes.node
) AS scores
CROSS JOIN _nb_settings
{%- endmacro %}

{% macro postgres__decisions_class_odds(given) -%}
WITH _class_odds_bests AS ({{ sqlnb.postgres__class_odds_bests(given) }})
SELECT
  *,
  CASE WHEN log_score >= (best - 1e-11 * pg_catalog.abs(best)) THEN 0 ELSE best - log_score END AS gap,
  CASE WHEN ((log_score - best) * sharpness) < -300 THEN 0 ELSE pg_catalog.exp(((log_score - best) * sharpness)) END AS odds
FROM _class_odds_bests
{%- endmacro %}

{% macro postgres__decisions_sums(given) -%}
SELECT
  doc, actual, known_terms, pg_catalog.min(sharpness) AS sharpness,
  pg_catalog.min(class) FILTER(WHERE gap = 0) AS class, pg_catalog.count(*) FILTER(WHERE gap = 0) AS winners,
  pg_catalog.min(gap) FILTER(WHERE gap > 0) AS next_gap, pg_catalog.sum(odds) AS total,
  pg_catalog.sum(odds) FILTER(WHERE class = actual) AS actual_odds
FROM _decisions_class_odds
GROUP BY doc, actual, known_terms
{%- endmacro %}

{% macro postgres__read_settings(given) -%}
SELECT
  pg_catalog.max(CASE WHEN name = 'variant' THEN text END) AS "variant",
  pg_catalog.max(CASE WHEN name = 'tokenizer' THEN text END) AS "tokenizer",
  pg_catalog.max(CASE WHEN name = 'pattern' THEN text END) AS "pattern",
  pg_catalog.max(CASE WHEN name = 'stem' THEN text END) AS "stem",
  pg_catalog.max(CASE WHEN name = 'weighting' THEN text END) AS "weighting",
  pg_catalog.max(CASE WHEN name = 'unknown' THEN text END) AS "unknown",
  COALESCE(pg_catalog.max(CASE WHEN name = 'format_version' THEN value END), 0) AS "format_version",
  COALESCE(pg_catalog.max(CASE WHEN name = 'markers' THEN value END), 0) AS "markers",
  COALESCE(pg_catalog.max(CASE WHEN name = 'sublinear_tf' THEN value END), 0) AS "sublinear_tf",
  COALESCE(pg_catalog.max(CASE WHEN name = 'multi_label' THEN value END), 0) AS "multi_label",
  COALESCE(pg_catalog.max(CASE WHEN name = 'threshold' THEN value END), 0) AS "threshold",
  COALESCE(pg_catalog.max(CASE WHEN name = 'rarity_power' THEN value END), 0) AS "rarity_power",
  COALESCE(pg_catalog.max(CASE WHEN name = 'tokenizer_version' THEN value END), 1) AS "tokenizer_version",
  COALESCE(pg_catalog.max(CASE WHEN name = 'temperature' THEN value END), 1) AS "temperature",
  COALESCE(pg_catalog.max(CASE WHEN name = 'length_power' THEN value END), 0) AS "length_power",
  COALESCE(pg_catalog.max(CASE WHEN name = 'spread_power' THEN value END), 0) AS "spread_power",
  CAST(pg_catalog.min(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS "min_ngrams",
  CAST(pg_catalog.min(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS "min_char_ngrams",
  CAST(pg_catalog.max(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS "max_ngrams",
  CAST(pg_catalog.max(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS "max_char_ngrams",
  pg_catalog.array_agg(term) FILTER(WHERE kind = 'stop_word') AS stop_list,
  pg_catalog.count(*) FILTER(WHERE name = 'label_column') AS levels,
  pg_catalog.count(*) FILTER(WHERE name = 'format_version') AS models
FROM {{ given.model }}
WHERE kind IN ('setting', 'stop_word')
{%- endmacro %}

{% macro postgres__nb_settings(given) -%}
WITH _read_settings AS ({{ sqlnb.postgres__read_settings(given) }})
SELECT *
FROM _read_settings
WHERE
  CASE
    WHEN CAST(CASE WHEN (models <> 1) THEN 'sqlnb: ' || 'The first table is not one sqlnb model. Pass a table made by train or by export.' END AS boolean)
    THEN NULL
    WHEN CAST(CASE WHEN (format_version > 2) THEN 'sqlnb: ' || 'The model has a newer format than this SQL. Upgrade sqlnb.' END AS boolean)
    THEN NULL
    WHEN CAST(CASE WHEN (levels > 1) THEN 'sqlnb: ' || 'This SQL cannot score a model with a hierarchy. Use sqlnb restore.' END AS boolean)
    THEN NULL
    WHEN CAST(CASE WHEN (multi_label = 1) THEN 'sqlnb: ' || 'This SQL does not work with several labels per text. Use sqlnb restore.' END AS boolean)
    THEN NULL
    WHEN CAST(CASE WHEN (NOT tokenizer IN ('words', 'symbols', 'sklearn', 'whitespace')) THEN 'sqlnb: ' || ('This SQL lacks the tokenizer ' || tokenizer || '. Upgrade sqlnb.') END AS boolean)
    THEN NULL
    WHEN CAST(CASE WHEN (pg_catalog.concat(CASE WHEN pattern IS NOT NULL THEN ' pattern' ELSE '' END, CASE WHEN stem IS NOT NULL THEN ' stem' ELSE '' END) <> '') THEN 'sqlnb: ' || ('This SQL cannot score a model with' || pg_catalog.concat(CASE WHEN pattern IS NOT NULL THEN ' pattern' ELSE '' END, CASE WHEN stem IS NOT NULL THEN ' stem' ELSE '' END) || '.') END AS boolean)
    THEN NULL
    ELSE TRUE
  END
{%- endmacro %}

{% macro postgres__nb_completeness(given) -%}
SELECT
  CASE
    WHEN CAST(CASE WHEN (models = 1 AND NOT has_all_rows) THEN 'sqlnb: ' || 'Some rows of the model are missing or repeated.' END AS boolean)
    THEN NULL
    ELSE TRUE
  END AS is_whole
FROM (
  SELECT
    pg_catalog.count(*) FILTER(WHERE name = 'format_version') AS models,
    pg_catalog.count(*) FILTER(WHERE kind = 'class') BETWEEN 1 AND pg_catalog.count(*) FILTER(WHERE kind = 'bias')
    AND COALESCE(
      pg_catalog.max(CASE WHEN name = 'model_rows' THEN value END) = pg_catalog.count(*) FILTER(WHERE
        NOT kind IN ('setting', 'probe')),
      TRUE
    ) AS has_all_rows
  FROM {{ given.model }}
) AS extent
{%- endmacro %}

{% macro postgres__nb_term_weights(given) -%}
SELECT term, node, lift, pg_catalog.max(idf) OVER (PARTITION BY term) AS idf
FROM (
  SELECT
    term AS term, COALESCE(class, 0) AS node,
    pg_catalog.sum(CASE WHEN kind = 'lift' THEN value ELSE 0 END) AS lift,
    pg_catalog.max(CASE WHEN kind = 'term' THEN value END) AS idf
  FROM {{ given.model }}
  WHERE kind IN ('term', 'lift')
  GROUP BY 1, 2
) AS sqlnb_rows
{%- endmacro %}

{% macro postgres__string(given) -%}
E'{{ given | replace('\\', '\\\\') | replace("'", "''") | replace('\x00', ' ') }}'
{%- endmacro %}

{% macro postgres__name(given) -%}
"{{ given | replace('"', '""') }}"
{%- endmacro %}
