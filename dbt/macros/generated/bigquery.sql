{# Do not edit: python -m sqlnb.pipeline.library writes this from sql/. 6093e406aab411e6 #}

{% macro bigquery__train(given) -%}
WITH _nb_examples AS (
  SELECT
    CASE
      WHEN IF((BYTE_LENGTH(CAST(text AS STRING)) > 64000000), ERROR('sqlnb: ' || 'A document is longer than the limit of 64 MB.'), FALSE)
      THEN NULL
      ELSE CAST(text AS STRING)
    END AS text,
    label AS given_label, CAST(label AS STRING) AS label, CAST(1 AS FLOAT64) AS weight
  FROM (SELECT {{ given.text }} AS `text`, {{ given.label }} AS `label` FROM (SELECT * FROM {{ given.source }}) AS sqlnb_rows) AS arguments
  WHERE
    text IS NOT NULL
    AND NOT (
      label IS NULL
      OR (
        CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END = 'VARCHAR'
        OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE 'ENUM%'
      )
      AND REGEXP_CONTAINS(CAST(label AS STRING), '^(?:' || '[\\s\\pZ]*' || ')$')
      OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END IN ('FLOAT', 'DOUBLE')
      AND CAST(label AS STRING) IN ('nan', 'NaN')
    )
),
_nb_leaves AS (
  WITH _count_labels AS (
    SELECT MIN(given_label) AS label, label AS spelling, COUNT(*) AS documents FROM _nb_examples GROUP BY 2
  ),
  _count_sized AS (SELECT *, COUNT(*) OVER () AS classes, SUM(documents) OVER () AS size FROM _count_labels)
  SELECT
    CAST(ROW_NUMBER() OVER (ORDER BY CASE
      WHEN CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END = 'VARCHAR'
      OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE 'ENUM%'
      THEN CAST(label AS STRING)
    END ASC NULLS LAST, label ASC NULLS LAST) AS INT64) AS class,
    label, spelling, documents
  FROM _count_sized
  WHERE
    CASE
      WHEN IF((CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE '%]'
      OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE 'ARRAY%'), ERROR('sqlnb: ' || 'Training in SQL alone does not work with several labels per text. Use sqlnb train.'), FALSE)
      THEN NULL
      ELSE TRUE
    END
    AND CASE
      WHEN IF((classes >= 20 AND classes > CAST('0.9' AS FLOAT64) * size), ERROR('sqlnb: ' || 'Nearly every row has a label of its own. Is the label an id, or are the text and the label swapped?'), FALSE)
      THEN NULL
      ELSE TRUE
    END
),
_nb_counts AS (
  WITH _count_documents AS (
    SELECT ROW_NUMBER() OVER (ORDER BY MD5(text) ASC NULLS LAST, label ASC NULLS LAST) AS doc, * FROM _nb_examples
  ),
  _count_doc_terms AS (
    SELECT doc, term, COUNT(*) AS count
    FROM (
      SELECT doc, sqlnb_element AS term, 1 AS count
      FROM _count_documents
      CROSS JOIN UNNEST([STRUCT({%- if given.tokenizer == 'words' %}
        {{ sqlnb.bigquery__words_tokens(given) }}
      {%- elif given.tokenizer == 'symbols' %}
        {{ sqlnb.bigquery__symbols_tokens(given) }}
      {%- elif given.tokenizer == 'sklearn' %}
        {{ sqlnb.bigquery__sklearn_tokens(given) }}
      {%- elif given.tokenizer == 'whitespace' %}
        {{ sqlnb.bigquery__whitespace_tokens(given) }}
      {%- endif %} AS _terms_tokens)])
      CROSS JOIN UNNEST([STRUCT(CASE
        WHEN {{ given.stop_list }} IS NOT NULL
        THEN ARRAY(SELECT _terms_token FROM UNNEST(_terms_tokens) AS _terms_token WITH OFFSET AS _terms_token_position WHERE (NOT (_terms_token IN UNNEST({{ given.stop_list }}))) ORDER BY _terms_token_position)
        ELSE _terms_tokens
      END AS _terms_of_words)])
      CROSS JOIN UNNEST(CASE
        WHEN {{ given.max_ngrams }} > 1
        THEN ARRAY_CONCAT(CASE
          WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words
          ELSE ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(1, LEAST(0, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)
        END, ARRAY(SELECT sqlnb_item FROM UNNEST(GENERATE_ARRAY(GREATEST({{ given.min_ngrams }}, 2), {{ given.max_ngrams }})) AS _ngrams_size WITH OFFSET AS _ngrams_size_position, UNNEST(ARRAY(SELECT CASE
          WHEN _ngrams_size = 2 THEN _terms_of_words[SAFE_ORDINAL((_ngrams_i + 1))] || ' ' || _ngrams_item
          ELSE ARRAY_TO_STRING(
            ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY((_ngrams_i + 1), LEAST(((_ngrams_i + 1) + _ngrams_size - 1), ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at),
            ' '
          )
        END FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(_ngrams_size, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _ngrams_size_position, sqlnb_at))
        ELSE _terms_of_words
      END) AS sqlnb_element
    ) AS occurrences
    GROUP BY doc, term
  ),
  _count_scaled AS (
    SELECT term, label, SUM(weight * value) AS count, SUM(CAST(count AS FLOAT64)) AS occurrences, COUNT(*) AS documents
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
            SELECT term, SUM(CAST(count AS FLOAT64)) AS occurrences, COUNT(*) AS documents
            FROM _count_doc_terms
            GROUP BY term
          )
          SELECT *
          FROM (
            WITH _vocabulary_terms AS (
              SELECT term, SUM(occurrences) AS occurrences, CAST(SUM(documents) AS INT64) AS documents
              FROM _vocabulary_frequencies
              GROUP BY term
            ),
            _vocabulary_corpus AS (SELECT CAST(SUM(documents) AS FLOAT64) AS size FROM (
              SELECT
                label, COUNT(*) AS documents, SUM(weight) AS weight,
                COUNTIF(weight IS NULL OR weight < 0 OR NOT (NOT IS_INF(weight) AND NOT IS_NAN(weight))) AS bad_weights
              FROM _count_documents
              GROUP BY label
            ) AS observed_classes),
            _vocabulary_ranked AS (
              SELECT terms.*, LN((1 + size) / (1 + documents)) + 1 AS idf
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
        value / CASE
          WHEN ('{{ given.weighting }}' = 'tfidf') THEN SQRT(SUM(value * value) OVER (PARTITION BY doc)) ELSE 1
        END AS value
      FROM _term_values_unscaled
    ) AS doc_terms
    JOIN _count_documents AS documents USING (doc)
    GROUP BY term, label
  ),
  _count_plain AS (
    SELECT
      term, label, CAST(COUNT(*) AS FLOAT64) AS count, CAST(COUNT(*) AS FLOAT64) AS occurrences,
      CASE
        WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN COUNT(*) ELSE CAST(NULL AS INT64)
      END AS documents
    FROM (
      SELECT label, weight, sqlnb_element AS term
      FROM _nb_examples
      CROSS JOIN UNNEST([STRUCT({%- if given.tokenizer == 'words' %}
        {{ sqlnb.bigquery__words_tokens(given) }}
      {%- elif given.tokenizer == 'symbols' %}
        {{ sqlnb.bigquery__symbols_tokens(given) }}
      {%- elif given.tokenizer == 'sklearn' %}
        {{ sqlnb.bigquery__sklearn_tokens(given) }}
      {%- elif given.tokenizer == 'whitespace' %}
        {{ sqlnb.bigquery__whitespace_tokens(given) }}
      {%- endif %} AS _terms_tokens)])
      CROSS JOIN UNNEST([STRUCT(CASE
        WHEN {{ given.stop_list }} IS NOT NULL
        THEN ARRAY(SELECT _terms_token FROM UNNEST(_terms_tokens) AS _terms_token WITH OFFSET AS _terms_token_position WHERE (NOT (_terms_token IN UNNEST({{ given.stop_list }}))) ORDER BY _terms_token_position)
        ELSE _terms_tokens
      END AS _terms_of_words)])
      CROSS JOIN UNNEST([STRUCT(CASE
        WHEN {{ given.max_ngrams }} > 1
        THEN ARRAY_CONCAT(CASE
          WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words
          ELSE ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(1, LEAST(0, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)
        END, ARRAY(SELECT sqlnb_item FROM UNNEST(GENERATE_ARRAY(GREATEST({{ given.min_ngrams }}, 2), {{ given.max_ngrams }})) AS _ngrams_size WITH OFFSET AS _ngrams_size_position, UNNEST(ARRAY(SELECT CASE
          WHEN _ngrams_size = 2 THEN _terms_of_words[SAFE_ORDINAL((_ngrams_i + 1))] || ' ' || _ngrams_item
          ELSE ARRAY_TO_STRING(
            ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY((_ngrams_i + 1), LEAST(((_ngrams_i + 1) + _ngrams_size - 1), ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at),
            ' '
          )
        END FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(_ngrams_size, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _ngrams_size_position, sqlnb_at))
        ELSE _terms_of_words
      END AS _counted_terms_terms)])
      CROSS JOIN UNNEST(CASE
        WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli'))
        THEN ARRAY(SELECT DISTINCT sqlnb_item FROM UNNEST(_counted_terms_terms) AS sqlnb_item)
        ELSE _counted_terms_terms
      END) AS sqlnb_element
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
_nb_vocabulary AS (
  WITH _vocabulary_terms AS (
    SELECT term, SUM(occurrences) AS occurrences, CAST(SUM(documents) AS INT64) AS documents
    FROM _nb_counts
    GROUP BY term
  ),
  _vocabulary_corpus AS (SELECT CAST(SUM(documents) AS FLOAT64) AS size FROM _nb_leaves),
  _vocabulary_ranked AS (
    SELECT terms.*, LN((1 + size) / (1 + documents)) + 1 AS idf
    FROM _vocabulary_terms AS terms
    CROSS JOIN _vocabulary_corpus
  )
  SELECT term, occurrences, documents, idf
  FROM _vocabulary_ranked
),
_nb_nodes AS (
  WITH _count_marked AS (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY term ORDER BY node ASC NULLS LAST) AS place FROM _nb_counts
  ),
  _count_totals AS (SELECT node, SUM(count) AS total, COUNTIF(place = 1) AS terms FROM _count_marked GROUP BY node)
  SELECT
    class AS node, 0 AS parent, CAST(documents AS FLOAT64) AS weight, COALESCE(total, 0) AS total,
    CAST(documents AS FLOAT64) / SUM(documents) OVER () AS prior,
    GREATEST(COALESCE(SUM(terms) OVER (), 0), 1) AS vocabulary_size
  FROM _nb_leaves AS leaves
  LEFT JOIN _count_totals AS totals ON totals.node = leaves.class
),
_nb_weights AS ({%- if given.variant == 'multinomial' %}
  WITH _nb_node_weights AS (
    SELECT
      node, parent, LN(prior) AS bias,
      LN(CAST('{{ given.alpha }}' AS FLOAT64) / (total + CAST('{{ given.alpha }}' AS FLOAT64) * vocabulary_size)) AS base,
      CAST(1 AS FLOAT64) AS scale
    FROM _nb_nodes
  ),
  _nb_term_weights AS (
    SELECT term, node, parent, LN((count + CAST('{{ given.alpha }}' AS FLOAT64)) / CAST('{{ given.alpha }}' AS FLOAT64)) AS lift
    FROM _nb_counts
  )
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS STRING) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN UNNEST([STRUCT('bias' AS kind), STRUCT('base' AS kind), STRUCT('scale' AS kind)]) AS kinds
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- elif given.variant == 'complement' %}
  WITH _nb_term_weights AS (
    WITH _complement_families AS (SELECT term, parent, SUM(count) AS all_count FROM _nb_counts GROUP BY term, parent)
    SELECT
      term, node, parent,
      LN(
        (all_count + CAST('{{ given.alpha }}' AS FLOAT64)) / (GREATEST((all_count - count), 0) + CAST('{{ given.alpha }}' AS FLOAT64))
      ) AS lift
    FROM _nb_counts
    JOIN _complement_families USING (term, parent)
    UNION ALL
    SELECT term, NULL, parent, LN(CAST('{{ given.alpha }}' AS FLOAT64) / (all_count + CAST('{{ given.alpha }}' AS FLOAT64)))
    FROM _complement_families
  ),
  _nb_node_weights AS (
    WITH _complement_bases AS (
      SELECT
        *,
        LN((
          SUM(total) OVER (PARTITION BY parent) - total + CAST('{{ given.alpha }}' AS FLOAT64) * vocabulary_size
        ) / CAST('{{ given.alpha }}' AS FLOAT64)) AS base
      FROM _nb_nodes
    ),
    _complement_lifts AS (SELECT node, parent, SUM(lift) AS lift FROM _nb_term_weights GROUP BY node, parent)
    SELECT bases.node, bases.parent, CAST(0 AS FLOAT64) AS bias, base, CAST(1 AS FLOAT64) AS scale
    FROM _complement_bases AS bases
    LEFT JOIN _complement_lifts AS own ON own.node = bases.node
    LEFT JOIN _complement_lifts AS shared ON shared.node IS NULL AND shared.parent = bases.parent
  )
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS STRING) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN UNNEST([STRUCT('bias' AS kind), STRUCT('base' AS kind), STRUCT('scale' AS kind)]) AS kinds
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- elif given.variant == 'bernoulli' %}
  WITH _nb_node_weights AS (
    WITH _bernoulli_absences AS (
      SELECT
        node,
        SUM(
          LN((GREATEST((weight - count), 0) + CAST('{{ given.alpha }}' AS FLOAT64)) / (weight + CAST('{{ given.alpha }}' AS FLOAT64)))
        ) AS change
      FROM _nb_counts
      JOIN _nb_nodes USING (node)
      GROUP BY node
    )
    SELECT
      node, parent,
      LN(prior) + vocabulary_size * LN(
        (weight + CAST('{{ given.alpha }}' AS FLOAT64)) / (weight + 2 * CAST('{{ given.alpha }}' AS FLOAT64))
      ) + COALESCE(change, 0) AS bias,
      LN(CAST('{{ given.alpha }}' AS FLOAT64) / (weight + CAST('{{ given.alpha }}' AS FLOAT64))) AS base,
      CAST(1 AS FLOAT64) AS scale
    FROM _nb_nodes
    LEFT JOIN _bernoulli_absences USING (node)
  ),
  _nb_term_weights AS (
    SELECT
      term, node, parent,
      LN(
        (count + CAST('{{ given.alpha }}' AS FLOAT64)) / (GREATEST((weight - count), 0) + CAST('{{ given.alpha }}' AS FLOAT64))
      ) - base AS lift
    FROM _nb_counts
    JOIN _nb_nodes USING (node, parent)
    JOIN _nb_node_weights USING (node, parent)
  )
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS STRING) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN UNNEST([STRUCT('bias' AS kind), STRUCT('base' AS kind), STRUCT('scale' AS kind)]) AS kinds
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- endif %}),
_nb_held AS (
  WITH _held_out_numbered AS (
    SELECT
      ROW_NUMBER() OVER (ORDER BY draw ASC NULLS LAST, class ASC NULLS LAST) AS doc,
      text, class AS node, weight, classes,
      SUM(BYTE_LENGTH(text)) OVER (ORDER BY draw ASC, class ASC) AS bytes
    FROM (
      WITH _drawn_draws AS (
        SELECT DISTINCT MD5(text) AS draw
        FROM _nb_examples
        WHERE BYTE_LENGTH(text) < 100000
        ORDER BY draw ASC NULLS LAST
        LIMIT 3000
      )
      SELECT text, label, draw, COUNT(*) AS weight
      FROM _nb_examples
      JOIN _drawn_draws ON draw = MD5(text)
      GROUP BY text, label, draw
    ) AS drawn
    JOIN (SELECT class, spelling, COUNT(*) OVER () AS classes FROM _nb_leaves) AS sized ON spelling = drawn.label
  )
  SELECT doc, text, node, weight
  FROM _held_out_numbered
  WHERE bytes <= 2000000 AND doc * classes <= 200000
),
_nb_cells AS (
  WITH _held_out_doc_terms AS (
    SELECT doc, term, COUNT(*) AS count
    FROM (
      SELECT doc, sqlnb_element AS term, 1 AS count
      FROM _nb_held
      CROSS JOIN UNNEST([STRUCT({%- if given.tokenizer == 'words' %}
        {{ sqlnb.bigquery__words_tokens(given) }}
      {%- elif given.tokenizer == 'symbols' %}
        {{ sqlnb.bigquery__symbols_tokens(given) }}
      {%- elif given.tokenizer == 'sklearn' %}
        {{ sqlnb.bigquery__sklearn_tokens(given) }}
      {%- elif given.tokenizer == 'whitespace' %}
        {{ sqlnb.bigquery__whitespace_tokens(given) }}
      {%- endif %} AS _terms_tokens)])
      CROSS JOIN UNNEST([STRUCT(CASE
        WHEN {{ given.stop_list }} IS NOT NULL
        THEN ARRAY(SELECT _terms_token FROM UNNEST(_terms_tokens) AS _terms_token WITH OFFSET AS _terms_token_position WHERE (NOT (_terms_token IN UNNEST({{ given.stop_list }}))) ORDER BY _terms_token_position)
        ELSE _terms_tokens
      END AS _terms_of_words)])
      CROSS JOIN UNNEST(CASE
        WHEN {{ given.max_ngrams }} > 1
        THEN ARRAY_CONCAT(CASE
          WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words
          ELSE ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(1, LEAST(0, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)
        END, ARRAY(SELECT sqlnb_item FROM UNNEST(GENERATE_ARRAY(GREATEST({{ given.min_ngrams }}, 2), {{ given.max_ngrams }})) AS _ngrams_size WITH OFFSET AS _ngrams_size_position, UNNEST(ARRAY(SELECT CASE
          WHEN _ngrams_size = 2 THEN _terms_of_words[SAFE_ORDINAL((_ngrams_i + 1))] || ' ' || _ngrams_item
          ELSE ARRAY_TO_STRING(
            ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY((_ngrams_i + 1), LEAST(((_ngrams_i + 1) + _ngrams_size - 1), ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at),
            ' '
          )
        END FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_words AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(_ngrams_size, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _ngrams_size_position, sqlnb_at))
        ELSE _terms_of_words
      END) AS sqlnb_element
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
      value / CASE
        WHEN ('{{ given.weighting }}' = 'tfidf') THEN SQRT(SUM(value * value) OVER (PARTITION BY doc)) ELSE 1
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
      END AS FLOAT64) AS value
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
  _held_out_rests AS (SELECT *, GREATEST((full_count - value * held_weight), 0) AS count FROM _held_out_joined)
  SELECT *, SUM(count) OVER (PARTITION BY doc, term) AS all_count
  FROM _held_out_rests
),
_nb_remaining AS (
  WITH _held_out_sizes AS (
    SELECT
      doc, MIN(node) AS own, MIN(held_weight) AS copies, SUM(value) AS length,
      COALESCE(SUM(IF(all_count > 1e-9, value, NULL)), 0) AS known_terms,
      COUNTIF(all_count <= 1e-9) AS dropped_terms
    FROM _nb_cells
    WHERE is_own
    GROUP BY doc
  ),
  _held_out_rests AS (
    SELECT
      doc, node, parent, own, length, known_terms,
      weight - CASE WHEN node = own THEN copies ELSE 0 END AS weight,
      GREATEST((total - length * CASE WHEN node = own THEN copies ELSE 0 END), 0) AS total,
      GREATEST((vocabulary_size - dropped_terms), 1) AS vocabulary_size
    FROM _held_out_sizes
    CROSS JOIN _nb_nodes
  )
  SELECT
    *, SUM(total) OVER (PARTITION BY doc) AS family_total,
    CASE
      WHEN ('{{ given.variant }}' IN ('multinomial', 'bernoulli')) THEN LN(weight / SUM(weight) OVER (PARTITION BY doc)) ELSE 0
    END AS log_prior
  FROM _held_out_rests
  WHERE weight > 0
),
_nb_scores AS ({%- if given.variant == 'multinomial' %}
  WITH _multinomial_lifts AS (
    SELECT doc, node, [SUM(value * LN(1 + count / CAST('{{ given.alpha }}' AS FLOAT64)))] AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * LN(alpha / (total + alpha * vocabulary_size)) + COALESCE(lifts.lifts[SAFE_ORDINAL(position)], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _multinomial_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS `position`, CAST('{{ given.alpha }}' AS FLOAT64) AS `alpha`) AS alphas
{%- elif given.variant == 'complement' %}
  WITH _complement_lifts AS (
    SELECT
      doc, node, [SUM(value * LN(1 + count / (GREATEST((all_count - count), 0) + CAST('{{ given.alpha }}' AS FLOAT64))))] AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * LN(GREATEST((family_total - total), 0) / alpha + vocabulary_size) + COALESCE(lifts.lifts[SAFE_ORDINAL(position)], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _complement_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS `position`, CAST('{{ given.alpha }}' AS FLOAT64) AS `alpha`) AS alphas
{%- elif given.variant == 'bernoulli' %}
  WITH _bernoulli_histogram AS (SELECT node, count, COUNT(*) AS terms FROM _nb_counts GROUP BY node, count),
  _bernoulli_sizes AS (
    SELECT node, weight
    FROM _nb_nodes
    UNION DISTINCT
    SELECT node, nodes.weight - held.weight
    FROM _nb_held AS held
    JOIN _nb_nodes AS nodes USING (node)
  ),
  _bernoulli_absences AS (
    SELECT
      node, weight,
      [SUM(terms * LN(
        (GREATEST((weight - count), 0) + CAST('{{ given.alpha }}' AS FLOAT64)) / (weight + CAST('{{ given.alpha }}' AS FLOAT64))
      ))] AS changes
    FROM _bernoulli_sizes
    JOIN _bernoulli_histogram USING (node)
    GROUP BY node, weight
  ),
  _bernoulli_lifts AS (
    SELECT
      doc, node,
      [SUM(LN((1 + count / CAST('{{ given.alpha }}' AS FLOAT64)) * (rest + CAST('{{ given.alpha }}' AS FLOAT64)) / (
        GREATEST((rest - full_count), 0) + CAST('{{ given.alpha }}' AS FLOAT64)
      )))] AS lifts
    FROM (
      SELECT cells.*, weight - held_weight AS rest
      FROM _nb_cells AS cells
      JOIN _nb_nodes AS nodes ON nodes.node = cells.node
    ) AS sqlnb_rows
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + vocabulary_size * LN((weight + alpha) / (weight + 2 * alpha)) + COALESCE(changes[SAFE_ORDINAL(position)], 0) + known_terms * LN(alpha / (weight + alpha)) + COALESCE(lifts.lifts[SAFE_ORDINAL(position)], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _bernoulli_lifts AS lifts USING (doc, node)
  LEFT JOIN _bernoulli_absences USING (node, weight)
  CROSS JOIN (SELECT 1 AS `position`, CAST('{{ given.alpha }}' AS FLOAT64) AS `alpha`) AS alphas
{%- endif %}),
_nb_calibration AS (
  SELECT *
  FROM (
    WITH _calibrate_gaps AS (
      SELECT
        scores.doc, scores.node = held.node AS is_right,
        (MAX(log_score) OVER (PARTITION BY scores.doc) - log_score) * (1 / (
          1 * POWER(1 + known_terms, CASE WHEN ('{{ given.weighting }}' = 'tfidf') THEN 0 ELSE 0.5 END) * POWER((ABS(1) + 0.001), 0)
        )) AS gap,
        ROW_NUMBER() OVER (PARTITION BY scores.doc ORDER BY log_score DESC, scores.node ASC NULLS LAST) AS place
      FROM _nb_scores AS scores
      JOIN _nb_held AS held ON held.doc = scores.doc
    ),
    _calibrate_sized AS (
      SELECT
        *, COUNT(CASE WHEN place = 1 THEN 1 END) OVER () AS size,
        AVG(CASE WHEN place = 2 THEN gap END) OVER () AS usual_margin
      FROM _calibrate_gaps
    ),
    _calibrate_grid AS (SELECT sqlnb_element AS step FROM UNNEST(GENERATE_ARRAY(-40, 16)) AS sqlnb_element),
    _calibrate_tried AS (
      SELECT *, usual_margin * POWER(2, CAST(step AS FLOAT64) / 8) AS temperature
      FROM _calibrate_sized
      CROSS JOIN _calibrate_grid
      WHERE usual_margin > 1e-9
    ),
    _calibrate_misses AS (
      SELECT
        MIN(temperature) AS temperature, step,
        1 / SUM(EXP(((-gap) - 0) * (1 / temperature))) - CAST(MAX(CASE WHEN place = 1 AND is_right THEN size ELSE 0 END) + 1 AS FLOAT64) / (MAX(size) + 2) AS miss
      FROM _calibrate_tried
      GROUP BY step, doc
    ),
    _calibrate_best AS (
      SELECT MIN(temperature) AS temperature
      FROM _calibrate_misses
      GROUP BY step
      ORDER BY SUM(miss * miss) ASC NULLS LAST, step ASC NULLS LAST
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
    CROSS JOIN UNNEST([
      STRUCT('temperature' AS name), STRUCT('length_power' AS name), STRUCT('is_calibrated' AS name)
    ]) AS names
  ) AS sqlnb_rows
  WHERE {{ given.calibrate }}
)
SELECT *
FROM (
  WITH _train_classes AS (SELECT class, label, documents, documents AS weight FROM _nb_leaves),
  _train_sizes AS (SELECT COUNT(*) AS terms, COUNT(DISTINCT node) AS classes FROM _nb_counts),
  _train_settings AS (
    SELECT name, text, value
    FROM (SELECT name, CAST(text AS STRING) AS text, CAST(value AS FLOAT64) AS value FROM UNNEST([
      STRUCT('variant' AS name, '{{ given.variant }}' AS text, NULL AS value),
      STRUCT('alpha' AS name, NULL AS text, CAST('{{ given.alpha }}' AS FLOAT64) AS value),
      STRUCT('norm' AS name, NULL AS text, 0 AS value),
      STRUCT('cost' AS name, NULL AS text, CAST('1.0' AS FLOAT64) AS value),
      STRUCT('tokenizer' AS name, '{{ given.tokenizer }}' AS text, NULL AS value),
      STRUCT('tokenizer_version' AS name, NULL AS text, 2 AS value),
      STRUCT('unknown' AS name, 'ignore' AS text, NULL AS value),
      STRUCT('ngrams' AS name, NULL AS text, {{ given.min_ngrams }} AS value),
      STRUCT('ngrams' AS name, NULL AS text, {{ given.max_ngrams }} AS value),
      STRUCT('markers' AS name, NULL AS text, 0 AS value), STRUCT('min_df' AS name, '1' AS text, NULL AS value),
      STRUCT('max_df' AS name, '1.0' AS text, NULL AS value),
      STRUCT('weighting' AS name, '{{ given.weighting }}' AS text, NULL AS value),
      STRUCT('sublinear_tf' AS name, NULL AS text, 0 AS value),
      STRUCT('label_column' AS name, {{ given.label_name }} AS text, 1 AS value),
      STRUCT('text_column' AS name, {{ given.text_name }} AS text, 1 AS value)
    ]) AS listed) AS settings
    UNION ALL
    SELECT name, NULL, value
    FROM _nb_calibration
    UNION ALL
    SELECT 'model_rows', NULL, NULL
    UNION ALL
    SELECT
      'format_version', NULL,
      CASE
        WHEN IF((terms = 0), ERROR('sqlnb: ' || 'There is nothing to train on: no row has both a label and a text with a term.'), FALSE)
        THEN NULL
        WHEN IF((classes > 50000), ERROR('sqlnb: ' || 'The labels are too many to be classes. Check the label column.'), FALSE)
        THEN NULL
        ELSE 2
      END
    FROM _train_sizes
  )
  SELECT
    kind, name, term, class, parent, label, text,
    CASE WHEN name = 'model_rows' THEN CAST(COUNT(NULLIF(kind, 'setting')) OVER () AS FLOAT64) ELSE value END AS value,
    documents, occurrences
  FROM (
    SELECT
      'class' AS kind, CAST(NULL AS STRING) AS name, CAST(NULL AS STRING) AS term, class, CAST(NULL AS INT64) AS parent,
      label, CAST(NULL AS STRING) AS text, CAST(weight AS FLOAT64) AS value, CAST(documents AS INT64) AS documents,
      CAST(NULL AS FLOAT64) AS occurrences
    FROM _train_classes
    UNION ALL
    SELECT 'setting', name, NULL, NULL, NULL, NULL, text, value, NULL, NULL
    FROM _train_settings
    UNION ALL
    SELECT 'stop_word', NULL, term, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM (SELECT sqlnb_element AS `term` FROM UNNEST({{ given.stop_list }}) AS sqlnb_element) AS stop_words
    UNION ALL
    SELECT 'term', NULL, term, NULL, NULL, NULL, NULL, idf, documents, occurrences
    FROM _nb_vocabulary
    UNION ALL
    SELECT 'count', NULL, term, node, NULL, NULL, NULL, count, documents, occurrences
    FROM _nb_counts
    UNION ALL
    SELECT kind, NULL, term, class, parent, NULL, NULL, value, NULL, NULL
    FROM _nb_weights
  ) AS `rows`
) AS sqlnb_rows
{%- endmacro %}

{% macro bigquery__predict(given) -%}
WITH _nb_settings AS ({{ sqlnb.bigquery__nb_settings(given) }}), _nb_completeness AS ({{ sqlnb.bigquery__nb_completeness(given) }}),
_nb_leaves AS (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS (
  SELECT
    class AS node, MAX(CASE WHEN kind = 'bias' THEN value END) AS bias,
    MAX(CASE WHEN kind = 'base' THEN value END) AS base, MAX(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS ({{ sqlnb.bigquery__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _predict_texts AS (
    SELECT
      CASE
        WHEN IF((BYTE_LENGTH(CAST({{ given.text }} AS STRING)) > 64000000), ERROR('sqlnb: ' || 'A document is longer than the limit of 64 MB.'), FALSE)
        THEN NULL
        ELSE CAST({{ given.text }} AS STRING)
      END AS text
    FROM (SELECT * FROM {{ given.source }}) AS source
  ),
  _nb_documents AS (
    SELECT MD5(text) AS doc, MIN(text) AS text, CAST(NULL AS INT64) AS actual
    FROM _predict_texts
    WHERE text IS NOT NULL
    GROUP BY 1
  ),
  _predict_predictions AS (
    SELECT
      doc AS sqlnb_doc,
      CASE
        WHEN (
          COALESCE(CAST({{ given.min_probability }} AS FLOAT64), threshold) IS NULL
          OR known_terms > 0
          AND probability >= COALESCE(CAST({{ given.min_probability }} AS FLOAT64), threshold)
        ) THEN label
        ELSE {{ given.otherwise }}
      END AS sqlnb_label,
      probability AS sqlnb_probability, margin AS sqlnb_margin, CAST(known_terms AS INT64) AS sqlnb_known_terms
    FROM (
      WITH _decisions_class_odds AS ({{ sqlnb.bigquery__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.bigquery__decisions_sums(given) }})
      SELECT
        sums.doc, actual, known_terms, sharpness, class, 1 / total AS probability,
        CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin, COALESCE(actual_odds, 0) / total AS actual_probability
      FROM _decisions_sums AS sums
    ) AS decisions
    JOIN _nb_leaves AS leaves ON leaves.class = decisions.class
    LEFT JOIN _nb_thresholds AS thresholds ON thresholds.class = decisions.class
  )
  SELECT
    sqlnb_source.*, sqlnb_label AS predicted_label, sqlnb_probability AS probability, sqlnb_margin AS margin,
    sqlnb_known_terms AS known_terms
  FROM (SELECT * FROM {{ given.source }}) AS sqlnb_source
  LEFT JOIN _predict_predictions ON sqlnb_doc = MD5(CAST({{ given.text }} AS STRING))
  WHERE (SELECT is_whole FROM _nb_completeness)
) AS sqlnb_rows
{%- endmacro %}

{% macro bigquery__evaluate(given) -%}
WITH _nb_settings AS ({{ sqlnb.bigquery__nb_settings(given) }}), _nb_completeness AS ({{ sqlnb.bigquery__nb_completeness(given) }}),
_nb_leaves AS (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS (
  SELECT
    class AS node, MAX(CASE WHEN kind = 'bias' THEN value END) AS bias,
    MAX(CASE WHEN kind = 'base' THEN value END) AS base, MAX(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS ({{ sqlnb.bigquery__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _evaluate_examples AS (
    SELECT
      CASE
        WHEN IF((BYTE_LENGTH(CAST(text AS STRING)) > 64000000), ERROR('sqlnb: ' || 'A document is longer than the limit of 64 MB.'), FALSE)
        THEN NULL
        ELSE CAST(text AS STRING)
      END AS text,
      CAST(label AS STRING) AS spelling, label
    FROM (SELECT {{ given.text }} AS `text`, {{ given.label }} AS `label` FROM (SELECT * FROM {{ given.source }}) AS sqlnb_rows) AS arguments
    WHERE
      text IS NOT NULL
      AND NOT (
        label IS NULL
        OR (
          CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END = 'VARCHAR'
          OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE 'ENUM%'
        )
        AND REGEXP_CONTAINS(CAST(label AS STRING), '^(?:' || '[\\s\\pZ]*' || ')$')
        OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END IN ('FLOAT', 'DOUBLE')
        AND CAST(label AS STRING) IN ('nan', 'NaN')
      )
      AND CASE
        WHEN IF((CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE '%]'
        OR CASE TYPEOF(label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END LIKE 'ARRAY%'), ERROR('sqlnb: ' || 'The label column holds several labels per text, and the model was trained on one. Choose one for each.'), FALSE)
        THEN NULL
        ELSE TRUE
      END
  ),
  _evaluate_known AS (
    SELECT spelling, MIN(class) AS class
    FROM (SELECT DISTINCT spelling, label AS given FROM _evaluate_examples) AS labels
    JOIN (
      SELECT class, label FROM _nb_leaves
    ) AS classes
      ON CASE
        WHEN CASE TYPEOF(classes.label) WHEN 'STRING' THEN 'VARCHAR' WHEN 'FLOAT64' THEN 'DOUBLE' ELSE '' END = 'VARCHAR'
        THEN CAST(given AS STRING) = CAST(classes.label AS STRING)
        ELSE regexp_replace(LOWER(CAST(given AS STRING)), '\\.0+$', '') = regexp_replace(LOWER(CAST(classes.label AS STRING)), '\\.0+$', '')
      END
    GROUP BY spelling
  ),
  _nb_documents AS (
    SELECT
      ROW_NUMBER() OVER (ORDER BY MD5(text) ASC NULLS LAST, spelling ASC NULLS LAST) AS doc,
      text,
      COALESCE(class, -DENSE_RANK() OVER (ORDER BY spelling ASC NULLS LAST)) AS actual
    FROM _evaluate_examples
    LEFT JOIN _evaluate_known USING (spelling)
  ),
  _evaluate_decisions AS (
    WITH _decisions_class_odds AS ({{ sqlnb.bigquery__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.bigquery__decisions_sums(given) }})
    SELECT
      sums.doc, actual, known_terms, sharpness, class, 1 / total AS probability,
      CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin, COALESCE(actual_odds, 0) / total AS actual_probability
    FROM _decisions_sums AS sums
  ),
  _evaluate_pairs AS (
    SELECT 1 AS part, actual, class AS predicted, COUNT(*) AS count FROM _evaluate_decisions GROUP BY actual, class
  ),
  _evaluate_errors AS (
    SELECT
      (
        WITH _calibration_error_bins AS (
          SELECT COUNT(*) AS size, ABS(SUM(probability - CAST(class = actual AS INT64))) AS miss
          FROM _evaluate_decisions
          GROUP BY CEIL(15 * probability)
        )
        SELECT SUM(miss) / SUM(size)
        FROM _calibration_error_bins
      ) AS ece
  )
  SELECT
    accuracy, macro_f1, ece,
    (SELECT GREATEST(0, LEAST(((
      accuracy + _bound_pull / 2 + (((-1) * CAST(1.959963984540054 AS FLOAT64)) * SQRT(
        (accuracy * (1 - accuracy) + _bound_pull / 4) / CAST(documents AS FLOAT64)
      ))
    ) / (1 + _bound_pull)), 1)) FROM UNNEST([STRUCT((
      POWER(((-1) * CAST(1.959963984540054 AS FLOAT64)), 2) / CAST(documents AS FLOAT64)
    ) AS _bound_pull)])) AS accuracy_low,
    (SELECT GREATEST(0, LEAST(((
      accuracy + _bound_pull / 2 + ((1 * CAST(1.959963984540054 AS FLOAT64)) * SQRT(
        (accuracy * (1 - accuracy) + _bound_pull / 4) / CAST(documents AS FLOAT64)
      ))
    ) / (1 + _bound_pull)), 1)) FROM UNNEST([STRUCT((
      POWER((1 * CAST(1.959963984540054 AS FLOAT64)), 2) / CAST(documents AS FLOAT64)
    ) AS _bound_pull)])) AS accuracy_high,
    documents
  FROM _evaluate_errors
  CROSS JOIN _nb_completeness
  LEFT JOIN (
    SELECT
      part, SUM(hits) / SUM(support) AS accuracy, AVG(f1) AS macro_f1,
      2 * SUM(hits) / SUM(support + predicted) AS micro_f1, CAST(SUM(support) AS INT64) AS documents
    FROM (
      WITH _tallies_pairs AS (SELECT * FROM _evaluate_pairs),
      _tallies_sides AS (
        SELECT
          part AS part, actual AS class, count AS support, 0 AS predicted,
          CASE WHEN actual = predicted THEN count ELSE 0 END AS hits
        FROM _tallies_pairs
        UNION ALL
        SELECT part, predicted, 0, count, 0
        FROM _tallies_pairs
      ),
      _tallies_sums AS (
        SELECT
          part, class, CAST(SUM(support) AS INT64) AS support, CAST(SUM(predicted) AS INT64) AS predicted,
          CAST(SUM(hits) AS FLOAT64) AS hits
        FROM _tallies_sides
        WHERE class IS NOT NULL
        GROUP BY part, class
      )
      SELECT
        *, hits / GREATEST(predicted, 1) AS precision, hits / GREATEST(support, 1) AS recall,
        2 * hits / (predicted + support) AS f1
      FROM _tallies_sums
    ) AS tallies
    GROUP BY part
  ) AS metrics
    ON part = 1
  WHERE
    CASE
      WHEN IF((documents IS NULL), ERROR('sqlnb: ' || 'No row has both a label and a text.'), FALSE) THEN NULL
      ELSE is_whole
    END
) AS sqlnb_rows
{%- endmacro %}

{% macro bigquery__check(given) -%}
WITH _nb_settings AS ({{ sqlnb.bigquery__nb_settings(given) }}), _nb_completeness AS ({{ sqlnb.bigquery__nb_completeness(given) }}),
_nb_leaves AS (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS (
  SELECT
    class AS node, MAX(CASE WHEN kind = 'bias' THEN value END) AS bias,
    MAX(CASE WHEN kind = 'base' THEN value END) AS base, MAX(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS ({{ sqlnb.bigquery__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _check_probes AS (SELECT name, text, class, value FROM {{ given.model }} WHERE kind = 'probe'),
  _nb_documents AS (
    SELECT name AS doc, MIN(text) AS text, CAST(NULL AS INT64) AS actual FROM _check_probes GROUP BY name
  ),
  _check_misses AS (
    SELECT name, COALESCE(ABS(log_score - value) / GREATEST(ABS(value), 1), 1) AS miss
    FROM _check_probes AS probes
    LEFT JOIN (
      WITH _scores_terms AS ({{ sqlnb.bigquery__scores_terms(given) }}),
      _scores_sums AS (
        SELECT
          doc, node, SUM(value * lift) AS lift, SUM(value) AS total, SQRT(SUM(value * value)) AS length,
          SUM(known) AS known_terms
        FROM _scores_terms
        GROUP BY doc, node
      )
      SELECT
        documents.doc, actual, COALESCE(shared.known_terms, 0) AS known_terms, nodes.node AS class,
        bias + (
          scale * ((base * COALESCE(shared.total, 0)) + COALESCE(shared.lift, 0) + COALESCE(own.lift, 0))
        ) / CASE WHEN (weighting = 'tfidf') THEN COALESCE(shared.length, 1) ELSE 1 END AS log_score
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
      WHEN IF((COUNT(*) = 0), ERROR('sqlnb: ' || 'The model has no probes. Only export writes them.'), FALSE) THEN NULL
      ELSE MAX(miss) < 1e-9
    END AS passed,
    COUNT(DISTINCT name) AS probes, MAX(miss) AS largest_error,
    MIN(CASE WHEN miss >= 1e-9 THEN name END) AS failed_probe
  FROM _check_misses
) AS sqlnb_rows
{%- endmacro %}

{% macro bigquery__fold(given) -%}
REPLACE(
  REPLACE(
    LOWER(REPLACE(
      CASE
        WHEN REGEXP_CONTAINS({{ given.text }}, '[^\\x00-¬®-˿Ά\\x{388}-ҁ\\x{5D0}-\\x{5EA}\\x{606}-\\x{60F}\\x{61D}-\\x{64A}\\x{679}-\\x{6D3}\\x{900}-\\x{93B}\\x{93D}-\\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\\x{3000}-〠ぁ-ゖァ-ヿ一-\\x{9FFF}가-힣🀄-🏺🐀-\\x{1FAFF}]')
        THEN NORMALIZE(REPLACE(
          REGEXP_REPLACE(CASE
            WHEN REGEXP_CONTAINS({{ given.text }}, '[！-￦]')
            THEN TRANSLATE(
              {{ given.text }},
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&\'()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE {{ given.text }}
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ), NFC)
        ELSE {{ given.text }}
      END,
      'İ', 'i'
    )),
    'ς', 'σ'
  ),
  'ß', 'ss'
)
{%- endmacro %}

{% macro bigquery__lines(given) -%}
SPLIT(CAST({{ given.text }} AS STRING), '\n')
{%- endmacro %}

{% macro bigquery__words_tokens(given) -%}
ARRAY(SELECT sqlnb_item FROM UNNEST(SPLIT(REGEXP_REPLACE((' ' || REGEXP_REPLACE(REPLACE(
  REPLACE(
    LOWER(REPLACE(
      CASE
        WHEN REGEXP_CONTAINS(text, '[^\\x00-¬®-˿Ά\\x{388}-ҁ\\x{5D0}-\\x{5EA}\\x{606}-\\x{60F}\\x{61D}-\\x{64A}\\x{679}-\\x{6D3}\\x{900}-\\x{93B}\\x{93D}-\\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\\x{3000}-〠ぁ-ゖァ-ヿ一-\\x{9FFF}가-힣🀄-🏺🐀-\\x{1FAFF}！-／：-＠]')
        THEN NORMALIZE(REPLACE(
          REGEXP_REPLACE(CASE
            WHEN REGEXP_CONTAINS(text, '[０-ￜ]')
            THEN TRANSLATE(
              text,
              (
                'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ'
              ),
              (
                'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
              )
            )
            ELSE text
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ), NFC)
        ELSE text
      END,
      'İ', 'i'
    )),
    'ς', 'σ'
  ),
  'ß', 'ss'
), '[ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\\d\\x{20E3}|[©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\\x{1FAFF}]', 'X\\0X ')), '[^\\pL\\pN\\pM_ ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\\x{1FAFF}]+\\pM*| \\pM+', ' '), 'X')) AS _words_part WITH OFFSET AS _words_i, UNNEST(CASE
  WHEN MOD((_words_i + 1), 2) = 1
  THEN ARRAY(SELECT _split_piece FROM UNNEST(SPLIT(_words_part, ' ')) AS _split_piece WITH OFFSET AS _split_piece_position WHERE (LENGTH(_split_piece) > 1) ORDER BY _split_piece_position)
  WHEN REGEXP_CONTAINS(_words_part, '^[\\d🇦-🇿]') THEN [_words_part]
  ELSE (SELECT ARRAY_CONCAT(_ngrams_items, ARRAY(SELECT ARRAY_TO_STRING([_ngrams_items[SAFE_ORDINAL(((_ngrams_i + 1) + 0))], _ngrams_item], '') FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_ngrams_items AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(2, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) FROM UNNEST([STRUCT(SPLIT(_words_part, '') AS _ngrams_items)]))
END) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _words_i, sqlnb_at)
{%- endmacro %}

{% macro bigquery__symbols_tokens(given) -%}
ARRAY(SELECT sqlnb_item FROM UNNEST(SPLIT(REGEXP_REPLACE((' ' || REGEXP_REPLACE(REPLACE(
  REPLACE(
    LOWER(REPLACE(
      CASE
        WHEN REGEXP_CONTAINS(text, '[^\\x00-¬®-˿Ά\\x{388}-ҁ\\x{5D0}-\\x{5EA}\\x{606}-\\x{60F}\\x{61D}-\\x{64A}\\x{679}-\\x{6D3}\\x{900}-\\x{93B}\\x{93D}-\\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\\x{3000}-〠ぁ-ゖァ-ヿ一-\\x{9FFF}가-힣🀄-🏺🐀-\\x{1FAFF}]')
        THEN NORMALIZE(REPLACE(
          REGEXP_REPLACE(CASE
            WHEN REGEXP_CONTAINS(text, '[！-￦]')
            THEN TRANSLATE(
              text,
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&\'()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE text
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ), NFC)
        ELSE text
      END,
      'İ', 'i'
    )),
    'ς', 'σ'
  ),
  'ß', 'ss'
), '[ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\\d\\x{20E3}|[©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\\x{1FAFF}]|[^_\\PP]|\\pS', 'X\\0X ')), '[^\\pL\\pN\\pM_ ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\\x{1FAFF}\\pP\\pS]+\\pM*| \\pM+', ' '), 'X')) AS _words_part WITH OFFSET AS _words_i, UNNEST(CASE
  WHEN MOD((_words_i + 1), 2) = 1
  THEN ARRAY(SELECT _split_piece FROM UNNEST(SPLIT(_words_part, ' ')) AS _split_piece WITH OFFSET AS _split_piece_position WHERE (LENGTH(_split_piece) > 0) ORDER BY _split_piece_position)
  WHEN REGEXP_CONTAINS(_words_part, '^[\\d🇦-🇿]') THEN [_words_part]
  ELSE (SELECT ARRAY_CONCAT(_ngrams_items, ARRAY(SELECT ARRAY_TO_STRING([_ngrams_items[SAFE_ORDINAL(((_ngrams_i + 1) + 0))], _ngrams_item], '') FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_ngrams_items AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(2, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) FROM UNNEST([STRUCT(SPLIT(_words_part, '') AS _ngrams_items)]))
END) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _words_i, sqlnb_at)
{%- endmacro %}

{% macro bigquery__sklearn_tokens(given) -%}
ARRAY(SELECT _tokens_token FROM UNNEST(REGEXP_EXTRACT_ALL(LOWER(REPLACE(
  CASE
    WHEN (STRPOS(text, 'Σ') > 0)
    THEN REGEXP_REPLACE(text, '([\\p{Lu}\\p{Ll}\\p{Lt}][\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*)Σ([\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*(?:[^\\p{Lu}\\p{Ll}\\p{Lt}\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]|$))', '\\1ς\\2')
    ELSE text
  END,
  'İ', 'i̇'
)), '[\\pL\\pN_]{2,}')) AS _tokens_token WITH OFFSET AS _tokens_token_position WHERE (_tokens_token <> '') ORDER BY _tokens_token_position)
{%- endmacro %}

{% macro bigquery__whitespace_tokens(given) -%}
ARRAY(SELECT _tokens_token FROM UNNEST(REGEXP_EXTRACT_ALL(LOWER(REPLACE(
  CASE
    WHEN (STRPOS(text, 'Σ') > 0)
    THEN REGEXP_REPLACE(text, '([\\p{Lu}\\p{Ll}\\p{Lt}][\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*)Σ([\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*(?:[^\\p{Lu}\\p{Ll}\\p{Lt}\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]|$))', '\\1ς\\2')
    ELSE text
  END,
  'İ', 'i̇'
)), '[^\\t-\\r\\x1c-\\x1f\\x85\\pZ]+')) AS _tokens_token WITH OFFSET AS _tokens_token_position WHERE (_tokens_token <> '') ORDER BY _tokens_token_position)
{%- endmacro %}

{% macro bigquery__words_1_tokens(given) -%}
ARRAY(SELECT sqlnb_item FROM UNNEST(SPLIT(REGEXP_REPLACE((' ' || REGEXP_REPLACE(REPLACE(
  LOWER(REPLACE(
    CASE
      WHEN REGEXP_CONTAINS(text, '[^\\x00-¬®-˿Ά\\x{388}-ҁ\\x{5D0}-\\x{5EA}\\x{606}-\\x{60F}\\x{61D}-\\x{64A}\\x{679}-\\x{6D3}\\x{900}-\\x{93B}\\x{93D}-\\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\\x{3000}-〠ぁ-ゖァ-ヿ一-\\x{9FFF}가-힣🀄-🏺🐀-\\x{1FAFF}！-／：-＠]')
      THEN NORMALIZE(REPLACE(text, '\u0000', ' '), NFC)
      ELSE text
    END,
    'İ', 'i'
  )),
  'ς', 'σ'
), '[ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}]+', 'X\\0X ')), '[^\\pL\\pN\\pM_ ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}]+\\pM*| \\pM+', ' '), 'X')) AS _words_part WITH OFFSET AS _words_i, UNNEST(CASE
  WHEN MOD((_words_i + 1), 2) = 1
  THEN ARRAY(SELECT _split_piece FROM UNNEST(SPLIT(_words_part, ' ')) AS _split_piece WITH OFFSET AS _split_piece_position WHERE (LENGTH(_split_piece) > 1) ORDER BY _split_piece_position)
  WHEN REGEXP_CONTAINS(_words_part, '^[\\d🇦-🇿]') THEN [_words_part]
  ELSE (SELECT ARRAY_CONCAT(_ngrams_items, ARRAY(SELECT ARRAY_TO_STRING([_ngrams_items[SAFE_ORDINAL(((_ngrams_i + 1) + 0))], _ngrams_item], '') FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_ngrams_items AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(2, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) FROM UNNEST([STRUCT(SPLIT(_words_part, '') AS _ngrams_items)]))
END) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _words_i, sqlnb_at)
{%- endmacro %}

{% macro bigquery__scores_terms(given) -%}
SELECT
  doc, COALESCE(node, 0) AS node, lift,
  CASE
    WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1
    WHEN (sublinear_tf = 1) THEN CASE WHEN count > 1 THEN 1 + LN(count) ELSE count END * idf
    WHEN (weighting = 'tfidf') THEN count * idf
    ELSE count
  END AS value,
  CASE
    WHEN node = 0 THEN CASE WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1 ELSE count END ELSE 0
  END AS known
FROM (
  SELECT doc, term, COUNT(*) AS count
  FROM (
    SELECT doc, sqlnb_element AS term, 1 AS count
    FROM (SELECT doc, text, settings.* FROM _nb_documents CROSS JOIN _nb_settings AS settings) AS documents
    CROSS JOIN UNNEST([STRUCT(COALESCE(
      NULL,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words'
        THEN {{ sqlnb.bigquery__words_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'symbols'
        THEN {{ sqlnb.bigquery__symbols_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'sklearn'
        THEN {{ sqlnb.bigquery__sklearn_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'whitespace'
        THEN {{ sqlnb.bigquery__whitespace_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words_1'
        THEN {{ sqlnb.bigquery__words_1_tokens(given) }}
      END
    ) AS _terms_tokens)])
    CROSS JOIN UNNEST([STRUCT(CASE
      WHEN stop_list IS NOT NULL
      THEN ARRAY(SELECT _terms_token FROM UNNEST(_terms_tokens) AS _terms_token WITH OFFSET AS _terms_token_position WHERE (NOT (_terms_token IN UNNEST(stop_list))) ORDER BY _terms_token_position)
      ELSE _terms_tokens
    END AS _terms_of_kept)])
    CROSS JOIN UNNEST([STRUCT(CASE
      WHEN max_ngrams > 1
      THEN CASE
        WHEN (markers = 1)
        THEN ARRAY_CONCAT(CASE WHEN (min_ngrams = 1) THEN _terms_of_kept END, (SELECT ARRAY_CONCAT(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_ngrams_items AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(1, LEAST(0, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at), ARRAY(SELECT sqlnb_item FROM UNNEST(GENERATE_ARRAY(GREATEST(min_ngrams, 2), max_ngrams)) AS _ngrams_size WITH OFFSET AS _ngrams_size_position, UNNEST(ARRAY(SELECT CASE
          WHEN _ngrams_size = 2 THEN _ngrams_items[SAFE_ORDINAL((_ngrams_i + 1))] || ' ' || _ngrams_item
          ELSE ARRAY_TO_STRING(
            ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_ngrams_items AS sqlnb_items)]), UNNEST(GENERATE_ARRAY((_ngrams_i + 1), LEAST(((_ngrams_i + 1) + _ngrams_size - 1), ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at),
            ' '
          )
        END FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_ngrams_items AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(_ngrams_size, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _ngrams_size_position, sqlnb_at)) FROM UNNEST([STRUCT(CASE
          WHEN ARRAY_LENGTH(_terms_of_kept) > 0 THEN ARRAY_CONCAT(ARRAY_CONCAT(['START'], _terms_of_kept), ['END'])
          ELSE _terms_of_kept
        END AS _ngrams_items)])))
        ELSE ARRAY_CONCAT(CASE
          WHEN (min_ngrams = 1) THEN _terms_of_kept
          ELSE ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_kept AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(1, LEAST(0, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)
        END, ARRAY(SELECT sqlnb_item FROM UNNEST(GENERATE_ARRAY(GREATEST(min_ngrams, 2), max_ngrams)) AS _ngrams_size WITH OFFSET AS _ngrams_size_position, UNNEST(ARRAY(SELECT CASE
          WHEN _ngrams_size = 2 THEN _terms_of_kept[SAFE_ORDINAL((_ngrams_i + 1))] || ' ' || _ngrams_item
          ELSE ARRAY_TO_STRING(
            ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_kept AS sqlnb_items)]), UNNEST(GENERATE_ARRAY((_ngrams_i + 1), LEAST(((_ngrams_i + 1) + _ngrams_size - 1), ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at),
            ' '
          )
        END FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_terms_of_kept AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(_ngrams_size, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _ngrams_size_position, sqlnb_at))
      END
      ELSE _terms_of_kept
    END AS _terms_of_word_terms)])
    CROSS JOIN UNNEST(CASE
      WHEN (min_char_ngrams IS NOT NULL)
      THEN ARRAY_CONCAT(_terms_of_word_terms, ARRAY(SELECT sqlnb_item FROM UNNEST(_terms_of_kept) AS _terms_of_token WITH OFFSET AS _terms_of_token_position, UNNEST((SELECT (SELECT ARRAY(SELECT ('C:' || _char_ngrams_ngram) FROM UNNEST(CASE
        WHEN LENGTH(_char_ngrams_padded) < min_char_ngrams THEN [_char_ngrams_padded]
        WHEN max_char_ngrams > 1
        THEN ARRAY_CONCAT(CASE
          WHEN (min_char_ngrams = 1) THEN _char_ngrams_characters
          ELSE ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_char_ngrams_characters AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(1, LEAST(0, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)
        END, ARRAY(SELECT sqlnb_item FROM UNNEST(GENERATE_ARRAY(GREATEST(min_char_ngrams, 2), max_char_ngrams)) AS _ngrams_size WITH OFFSET AS _ngrams_size_position, UNNEST(ARRAY(SELECT CASE
          WHEN _ngrams_size = 2 THEN _char_ngrams_characters[SAFE_ORDINAL((_ngrams_i + 1))] || '' || _ngrams_item
          ELSE ARRAY_TO_STRING(
            ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_char_ngrams_characters AS sqlnb_items)]), UNNEST(GENERATE_ARRAY((_ngrams_i + 1), LEAST(((_ngrams_i + 1) + _ngrams_size - 1), ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at),
            ''
          )
        END FROM UNNEST(ARRAY(SELECT sqlnb_items[ORDINAL(sqlnb_at)] FROM UNNEST([STRUCT(_char_ngrams_characters AS sqlnb_items)]), UNNEST(GENERATE_ARRAY(_ngrams_size, LEAST(2147483646, ARRAY_LENGTH(sqlnb_items)))) AS sqlnb_at ORDER BY sqlnb_at)) AS _ngrams_item WITH OFFSET AS _ngrams_i ORDER BY _ngrams_i)) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _ngrams_size_position, sqlnb_at))
        ELSE _char_ngrams_characters
      END) AS _char_ngrams_ngram WITH OFFSET AS _char_ngrams_ngram_position ORDER BY _char_ngrams_ngram_position) FROM UNNEST([STRUCT(SPLIT(_char_ngrams_padded, '') AS _char_ngrams_characters)])) FROM UNNEST([STRUCT((' ' || _terms_of_token || ' ') AS _char_ngrams_padded)]))) AS sqlnb_item WITH OFFSET AS sqlnb_at ORDER BY _terms_of_token_position, sqlnb_at))
      ELSE _terms_of_word_terms
    END) AS sqlnb_element
  ) AS occurrences
  GROUP BY doc, term
) AS doc_terms
CROSS JOIN _nb_settings AS settings
LEFT JOIN (SELECT * FROM _nb_term_weights) AS weights ON weights.term = doc_terms.term
WHERE CASE WHEN (`unknown` = 'smooth') THEN TRUE ELSE node IS NOT NULL END
{%- endmacro %}

{% macro bigquery__class_odds_bests(given) -%}
SELECT
  scores.*, MAX(log_score) OVER (PARTITION BY doc) AS best,
  1 / (temperature * POWER(1 + known_terms, length_power) * POWER(
    (ABS((MAX(log_score) OVER (PARTITION BY doc) - AVG(log_score) OVER (PARTITION BY doc))) + 0.001), spread_power
  )) AS sharpness
FROM (
  WITH _scores_terms AS ({{ sqlnb.bigquery__scores_terms(given) }}),
  _scores_sums AS (
    SELECT
      doc, node, SUM(value * lift) AS lift, SUM(value) AS total, SQRT(SUM(value * value)) AS length,
      SUM(known) AS known_terms
    FROM _scores_terms
    GROUP BY doc, node
  )
  SELECT
    documents.doc, actual, COALESCE(shared.known_terms, 0) AS known_terms, nodes.node AS class,
    bias + (
      scale * ((base * COALESCE(shared.total, 0)) + COALESCE(shared.lift, 0) + COALESCE(own.lift, 0))
    ) / CASE WHEN (weighting = 'tfidf') THEN COALESCE(shared.length, 1) ELSE 1 END AS log_score
  FROM _nb_documents AS documents
  LEFT JOIN _scores_sums AS shared ON shared.doc = documents.doc AND shared.node = 0
  CROSS JOIN _nb_settings
  CROSS JOIN _nb_node_weights AS nodes
  LEFT JOIN _scores_sums AS own ON own.doc = documents.doc AND own.node = nodes.node
) AS scores
CROSS JOIN _nb_settings
{%- endmacro %}

{% macro bigquery__decisions_class_odds(given) -%}
WITH _class_odds_bests AS ({{ sqlnb.bigquery__class_odds_bests(given) }})
SELECT
  *,
  CASE WHEN log_score >= (best - 1e-11 * ABS(best)) THEN 0 ELSE best - log_score END AS gap,
  EXP((log_score - best) * sharpness) AS odds
FROM _class_odds_bests
{%- endmacro %}

{% macro bigquery__decisions_sums(given) -%}
SELECT
  doc, actual, known_terms, MIN(sharpness) AS sharpness, MIN(IF(gap = 0, class, NULL)) AS class,
  COUNTIF(gap = 0) AS winners, MIN(IF(gap > 0, gap, NULL)) AS next_gap, SUM(odds) AS total,
  SUM(IF(class = actual, odds, NULL)) AS actual_odds
FROM _decisions_class_odds
GROUP BY doc, actual, known_terms
{%- endmacro %}

{% macro bigquery__read_settings(given) -%}
SELECT
  MAX(CASE WHEN name = 'variant' THEN text END) AS `variant`,
  MAX(CASE WHEN name = 'tokenizer' THEN text END) AS `tokenizer`,
  MAX(CASE WHEN name = 'pattern' THEN text END) AS `pattern`, MAX(CASE WHEN name = 'stem' THEN text END) AS `stem`,
  MAX(CASE WHEN name = 'weighting' THEN text END) AS `weighting`,
  MAX(CASE WHEN name = 'unknown' THEN text END) AS `unknown`,
  COALESCE(MAX(CASE WHEN name = 'format_version' THEN value END), 0) AS `format_version`,
  COALESCE(MAX(CASE WHEN name = 'markers' THEN value END), 0) AS `markers`,
  COALESCE(MAX(CASE WHEN name = 'sublinear_tf' THEN value END), 0) AS `sublinear_tf`,
  COALESCE(MAX(CASE WHEN name = 'multi_label' THEN value END), 0) AS `multi_label`,
  COALESCE(MAX(CASE WHEN name = 'threshold' THEN value END), 0) AS `threshold`,
  COALESCE(MAX(CASE WHEN name = 'rarity_power' THEN value END), 0) AS `rarity_power`,
  COALESCE(MAX(CASE WHEN name = 'tokenizer_version' THEN value END), 1) AS `tokenizer_version`,
  COALESCE(MAX(CASE WHEN name = 'temperature' THEN value END), 1) AS `temperature`,
  COALESCE(MAX(CASE WHEN name = 'length_power' THEN value END), 0) AS `length_power`,
  COALESCE(MAX(CASE WHEN name = 'spread_power' THEN value END), 0) AS `spread_power`,
  CAST(MIN(CASE WHEN name = 'ngrams' THEN value END) AS INT64) AS `min_ngrams`,
  CAST(MIN(CASE WHEN name = 'char_ngrams' THEN value END) AS INT64) AS `min_char_ngrams`,
  CAST(MAX(CASE WHEN name = 'ngrams' THEN value END) AS INT64) AS `max_ngrams`,
  CAST(MAX(CASE WHEN name = 'char_ngrams' THEN value END) AS INT64) AS `max_char_ngrams`,
  ARRAY_AGG(IF(kind = 'stop_word', term, NULL) IGNORE NULLS) AS stop_list,
  COUNTIF(name = 'label_column') AS levels, COUNTIF(name = 'format_version') AS models
FROM {{ given.model }}
WHERE kind IN ('setting', 'stop_word')
{%- endmacro %}

{% macro bigquery__nb_settings(given) -%}
WITH _read_settings AS ({{ sqlnb.bigquery__read_settings(given) }})
SELECT *
FROM _read_settings
WHERE
  CASE
    WHEN IF((models <> 1), ERROR('sqlnb: ' || 'The first table is not one sqlnb model. Pass a table made by train or by export.'), FALSE)
    THEN NULL
    WHEN IF((format_version > 2), ERROR('sqlnb: ' || 'The model has a newer format than this SQL. Upgrade sqlnb.'), FALSE)
    THEN NULL
    WHEN IF((levels > 1), ERROR('sqlnb: ' || 'This SQL cannot score a model with a hierarchy. Use sqlnb restore.'), FALSE)
    THEN NULL
    WHEN IF((multi_label = 1), ERROR('sqlnb: ' || 'This SQL does not work with several labels per text. Use sqlnb restore.'), FALSE)
    THEN NULL
    WHEN IF((NOT tokenizer IN ('words', 'symbols', 'sklearn', 'whitespace')), ERROR('sqlnb: ' || ('This SQL lacks the tokenizer ' || tokenizer || '. Upgrade sqlnb.')), FALSE)
    THEN NULL
    WHEN IF((ARRAY_TO_STRING([CASE WHEN pattern IS NOT NULL THEN ' pattern' ELSE '' END, CASE WHEN stem IS NOT NULL THEN ' stem' ELSE '' END], '') <> ''), ERROR('sqlnb: ' || ('This SQL cannot score a model with' || ARRAY_TO_STRING([CASE WHEN pattern IS NOT NULL THEN ' pattern' ELSE '' END, CASE WHEN stem IS NOT NULL THEN ' stem' ELSE '' END], '') || '.')), FALSE)
    THEN NULL
    ELSE TRUE
  END
{%- endmacro %}

{% macro bigquery__nb_completeness(given) -%}
SELECT
  CASE
    WHEN IF((models = 1 AND NOT has_all_rows), ERROR('sqlnb: ' || 'Some rows of the model are missing or repeated.'), FALSE)
    THEN NULL
    ELSE TRUE
  END AS is_whole
FROM (
  SELECT
    COUNTIF(name = 'format_version') AS models, COUNTIF(kind = 'class') BETWEEN 1 AND COUNTIF(kind = 'bias')
    AND COALESCE(
      MAX(CASE WHEN name = 'model_rows' THEN value END) = COUNTIF(NOT kind IN ('setting', 'probe')), TRUE
    ) AS has_all_rows
  FROM {{ given.model }}
) AS extent
{%- endmacro %}

{% macro bigquery__nb_term_weights(given) -%}
SELECT term, node, lift, MAX(idf) OVER (PARTITION BY term) AS idf
FROM (
  SELECT
    term AS term, COALESCE(class, 0) AS node, SUM(CASE WHEN kind = 'lift' THEN value ELSE 0 END) AS lift,
    MAX(CASE WHEN kind = 'term' THEN value END) AS idf
  FROM {{ given.model }}
  WHERE kind IN ('term', 'lift')
  GROUP BY 1, 2
) AS sqlnb_rows
{%- endmacro %}

{% macro bigquery__string(given) -%}
'{{ given | replace('\\', '\\\\') | replace("'", "\\'") | replace('\n', '\\n') | replace('\r', '\\r') | replace('\x00', '\\u0000') }}'
{%- endmacro %}

{% macro bigquery__name(given) -%}
{{- sqlnb.require('\\' not in given, 'BigQuery would misread the name ' ~ given) -}}
{{- sqlnb.require('`' not in given, 'BigQuery would misread the name ' ~ given) -}}
`{{ given | replace('`', '``') }}`
{%- endmacro %}
