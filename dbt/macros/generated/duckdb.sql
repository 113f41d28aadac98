{# Do not edit: python -m sqlnb.pipeline.library writes this from sql/. c88fe3a8d8dd682c #}

{% macro duckdb__train(given) -%}
WITH _nb_examples AS MATERIALIZED (
  SELECT
    CASE
      WHEN strlen(CAST(text AS TEXT)) > 64000000 THEN error('A document is longer than the limit of 64 MB.')
      ELSE CAST(text AS TEXT)
    END AS text,
    label AS given_label, CAST(label AS TEXT) COLLATE "C" AS label, CAST(1 AS DOUBLE) AS weight
  FROM (SELECT {{ given.text }} AS "text", {{ given.label }} AS "label" FROM (SELECT * FROM {{ given.source }})) AS arguments
  WHERE
    text IS NOT NULL
    AND NOT (
      label IS NULL
      OR (typeof(label) = 'VARCHAR' OR typeof(label) LIKE 'ENUM%')
      AND regexp_full_match(CAST(label AS TEXT), '[\s\pZ]*')
      OR typeof(label) IN ('FLOAT', 'DOUBLE')
      AND CAST(label AS TEXT) IN ('nan', 'NaN')
    )
),
_nb_leaves AS MATERIALIZED (
  WITH _count_labels AS (
    SELECT min(given_label) AS label, label AS spelling, count(*) AS documents FROM _nb_examples GROUP BY 2
  ),
  _count_sized AS (SELECT *, count(*) OVER () AS classes, sum(documents) OVER () AS size FROM _count_labels)
  SELECT
    CAST(row_number() OVER (ORDER BY CASE
      WHEN typeof(label) = 'VARCHAR' OR typeof(label) LIKE 'ENUM%' THEN encode(CAST(label AS TEXT))
    END ASC, label ASC) AS INT) AS class,
    label, spelling, documents
  FROM _count_sized
  WHERE
    CASE
      WHEN typeof(label) LIKE '%]' OR typeof(label) LIKE 'ARRAY%'
      THEN error('Training in SQL alone does not work with several labels per text. Use sqlnb train.')
      ELSE TRUE
    END
    AND CASE
      WHEN classes >= 20 AND classes > CAST('0.9' AS DOUBLE) * size
      THEN error('Nearly every row has a label of its own. Is the label an id, or are the text and the label swapped?')
      ELSE TRUE
    END
),
_nb_counts AS MATERIALIZED (
  WITH _count_documents AS (SELECT row_number() OVER (ORDER BY md5(text) ASC, label ASC) AS doc, * FROM _nb_examples),
  _count_doc_terms AS (
    SELECT doc, term, count(*) AS count
    FROM (
      SELECT
        doc,
        unnest(list_transform([{%- if given.tokenizer == 'words' %}
          {{ sqlnb.duckdb__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.duckdb__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.duckdb__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.duckdb__whitespace_tokens(given) }}
        {%- endif %}], LAMBDA _terms_tokens : list_transform(
          [CASE
            WHEN {{ given.stop_list }} IS NOT NULL
            THEN list_filter(
              _terms_tokens, LAMBDA _terms_token : NOT list_contains({{ given.stop_list }}, _terms_token COLLATE "C")
            )
            ELSE _terms_tokens
          END],
          LAMBDA _terms_of_words : CASE
            WHEN {{ given.max_ngrams }} > 1
            THEN flatten([
              CASE WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE _terms_of_words[1:0] END,
              flatten(list_transform(
                generate_series(greatest({{ given.min_ngrams }}, 2), {{ given.max_ngrams }}),
                LAMBDA _ngrams_size : list_transform(
                  _terms_of_words[_ngrams_size:],
                  LAMBDA _ngrams_item, _ngrams_i : CASE
                    WHEN _ngrams_size = 2 THEN _terms_of_words[_ngrams_i] || ' ' || _ngrams_item
                    ELSE array_to_string(_terms_of_words[_ngrams_i:_ngrams_i + _ngrams_size - 1], ' ')
                  END
                )
              ))
            ])
            ELSE _terms_of_words
          END
        )[1])[1]) COLLATE "C" AS term,
        1 AS count
      FROM _count_documents
    ) AS occurrences
    GROUP BY doc, term
  ),
  _count_scaled AS (
    SELECT term, label, sum(weight * value) AS count, sum(CAST(count AS DOUBLE)) AS occurrences, count(*) AS documents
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
            SELECT term, sum(CAST(count AS DOUBLE)) AS occurrences, count(*) AS documents
            FROM _count_doc_terms
            GROUP BY term
          )
          SELECT *
          FROM (
            WITH _vocabulary_terms AS (
              SELECT term, sum(occurrences) AS occurrences, CAST(sum(documents) AS BIGINT) AS documents
              FROM _vocabulary_frequencies
              GROUP BY term
            ),
            _vocabulary_corpus AS (SELECT CAST(sum(documents) AS DOUBLE) AS size FROM (
              SELECT
                label, count(*) AS documents, sum(weight) AS weight,
                count(*) FILTER(WHERE weight IS NULL OR weight < 0 OR NOT isfinite(weight)) AS bad_weights
              FROM _count_documents
              GROUP BY label
            ) AS observed_classes),
            _vocabulary_ranked AS (
              SELECT terms.*, ln((1 + size) / (1 + documents)) + 1 AS idf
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
          WHEN ('{{ given.weighting }}' = 'tfidf') THEN sqrt(sum(value * value) OVER (PARTITION BY doc)) ELSE 1
        END AS value
      FROM _term_values_unscaled
    ) AS doc_terms
    JOIN _count_documents AS documents USING (doc)
    GROUP BY term, label
  ),
  _count_plain AS (
    SELECT
      term, label, CAST(count(*) AS DOUBLE) AS count, CAST(count(*) AS DOUBLE) AS occurrences,
      CASE
        WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN count(*) ELSE CAST(NULL AS BIGINT)
      END AS documents
    FROM (
      SELECT
        label, weight,
        unnest(list_transform(
          [list_transform([{%- if given.tokenizer == 'words' %}
            {{ sqlnb.duckdb__words_tokens(given) }}
          {%- elif given.tokenizer == 'symbols' %}
            {{ sqlnb.duckdb__symbols_tokens(given) }}
          {%- elif given.tokenizer == 'sklearn' %}
            {{ sqlnb.duckdb__sklearn_tokens(given) }}
          {%- elif given.tokenizer == 'whitespace' %}
            {{ sqlnb.duckdb__whitespace_tokens(given) }}
          {%- endif %}], LAMBDA _terms_tokens : list_transform(
            [CASE
              WHEN {{ given.stop_list }} IS NOT NULL
              THEN list_filter(
                _terms_tokens, LAMBDA _terms_token : NOT list_contains({{ given.stop_list }}, _terms_token COLLATE "C")
              )
              ELSE _terms_tokens
            END],
            LAMBDA _terms_of_words : CASE
              WHEN {{ given.max_ngrams }} > 1
              THEN flatten([
                CASE WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE _terms_of_words[1:0] END,
                flatten(list_transform(
                  generate_series(greatest({{ given.min_ngrams }}, 2), {{ given.max_ngrams }}),
                  LAMBDA _ngrams_size : list_transform(
                    _terms_of_words[_ngrams_size:],
                    LAMBDA _ngrams_item, _ngrams_i : CASE
                      WHEN _ngrams_size = 2 THEN _terms_of_words[_ngrams_i] || ' ' || _ngrams_item
                      ELSE array_to_string(_terms_of_words[_ngrams_i:_ngrams_i + _ngrams_size - 1], ' ')
                    END
                  )
                ))
              ])
              ELSE _terms_of_words
            END
          )[1])[1]],
          LAMBDA _counted_terms_terms : CASE
            WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli'))
            THEN CASE
              WHEN len(_counted_terms_terms) > 200 THEN list_distinct(_counted_terms_terms)
              ELSE list_filter(
                _counted_terms_terms,
                LAMBDA _distinct_term, _distinct_i : list_position(_counted_terms_terms, _distinct_term COLLATE "C") = _distinct_i
              )
            END
            ELSE _counted_terms_terms
          END
        )[1]) COLLATE "C" AS term
      FROM _nb_examples
    )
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
    SELECT term, sum(occurrences) AS occurrences, CAST(sum(documents) AS BIGINT) AS documents
    FROM _nb_counts
    GROUP BY term
  ),
  _vocabulary_corpus AS (SELECT CAST(sum(documents) AS DOUBLE) AS size FROM _nb_leaves),
  _vocabulary_ranked AS (
    SELECT terms.*, ln((1 + size) / (1 + documents)) + 1 AS idf
    FROM _vocabulary_terms AS terms
    CROSS JOIN _vocabulary_corpus
  )
  SELECT term, occurrences, documents, idf
  FROM _vocabulary_ranked
),
_nb_nodes AS MATERIALIZED (
  WITH _count_marked AS (SELECT *, row_number() OVER (PARTITION BY term ORDER BY node ASC) AS place FROM _nb_counts),
  _count_totals AS (
    SELECT node, sum(count) AS total, count(*) FILTER(WHERE place = 1) AS terms FROM _count_marked GROUP BY node
  )
  SELECT
    class AS node, 0 AS parent, CAST(documents AS DOUBLE) AS weight, coalesce(total, 0) AS total,
    CAST(documents AS DOUBLE) / sum(documents) OVER () AS prior,
    greatest(coalesce(sum(terms) OVER (), 0), 1) AS vocabulary_size
  FROM _nb_leaves AS leaves
  LEFT JOIN _count_totals AS totals ON totals.node = leaves.class
),
_nb_weights AS NOT MATERIALIZED ({%- if given.variant == 'multinomial' %}
  WITH _nb_node_weights AS MATERIALIZED (
    SELECT
      node, parent, ln(prior) AS bias,
      ln(CAST('{{ given.alpha }}' AS DOUBLE) / (total + CAST('{{ given.alpha }}' AS DOUBLE) * vocabulary_size)) AS base,
      CAST(1 AS DOUBLE) AS scale
    FROM _nb_nodes
  ),
  _nb_term_weights AS MATERIALIZED (
    SELECT term, node, parent, ln((count + CAST('{{ given.alpha }}' AS DOUBLE)) / CAST('{{ given.alpha }}' AS DOUBLE)) AS lift
    FROM _nb_counts
  )
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS TEXT) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  )
{%- elif given.variant == 'complement' %}
  WITH _nb_term_weights AS MATERIALIZED (
    WITH _complement_families AS (SELECT term, parent, sum(count) AS all_count FROM _nb_counts GROUP BY term, parent)
    SELECT
      term, node, parent,
      ln(
        (all_count + CAST('{{ given.alpha }}' AS DOUBLE)) / (greatest(all_count - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))
      ) AS lift
    FROM _nb_counts
    JOIN _complement_families USING (term, parent)
    UNION ALL
    SELECT term, NULL, parent, ln(CAST('{{ given.alpha }}' AS DOUBLE) / (all_count + CAST('{{ given.alpha }}' AS DOUBLE)))
    FROM _complement_families
  ),
  _nb_node_weights AS MATERIALIZED (
    WITH _complement_bases AS (
      SELECT
        *,
        ln((
          sum(total) OVER (PARTITION BY parent) - total + CAST('{{ given.alpha }}' AS DOUBLE) * vocabulary_size
        ) / CAST('{{ given.alpha }}' AS DOUBLE)) AS base
      FROM _nb_nodes
    ),
    _complement_lifts AS (SELECT node, parent, sum(lift) AS lift FROM _nb_term_weights GROUP BY node, parent)
    SELECT bases.node, bases.parent, CAST(0 AS DOUBLE) AS bias, base, CAST(1 AS DOUBLE) AS scale
    FROM _complement_bases AS bases
    LEFT JOIN _complement_lifts AS own ON own.node = bases.node
    LEFT JOIN _complement_lifts AS shared ON shared.node IS NULL AND shared.parent = bases.parent
  )
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS TEXT) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  )
{%- elif given.variant == 'bernoulli' %}
  WITH _nb_node_weights AS MATERIALIZED (
    WITH _bernoulli_absences AS (
      SELECT
        node,
        sum(
          ln((greatest(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE)) / (weight + CAST('{{ given.alpha }}' AS DOUBLE)))
        ) AS change
      FROM _nb_counts
      JOIN _nb_nodes USING (node)
      GROUP BY node
    )
    SELECT
      node, parent,
      ln(prior) + vocabulary_size * ln(
        (weight + CAST('{{ given.alpha }}' AS DOUBLE)) / (weight + 2 * CAST('{{ given.alpha }}' AS DOUBLE))
      ) + coalesce(change, 0) AS bias,
      ln(CAST('{{ given.alpha }}' AS DOUBLE) / (weight + CAST('{{ given.alpha }}' AS DOUBLE))) AS base,
      CAST(1 AS DOUBLE) AS scale
    FROM _nb_nodes
    LEFT JOIN _bernoulli_absences USING (node)
  ),
  _nb_term_weights AS MATERIALIZED (
    SELECT
      term, node, parent,
      ln(
        (count + CAST('{{ given.alpha }}' AS DOUBLE)) / (greatest(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))
      ) - base AS lift
    FROM _nb_counts
    JOIN _nb_nodes USING (node, parent)
    JOIN _nb_node_weights USING (node, parent)
  )
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS TEXT) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN (VALUES ('bias'), ('base'), ('scale')) AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  )
{%- endif %}),
_nb_held AS MATERIALIZED (
  WITH _held_out_numbered AS (
    SELECT
      row_number() OVER (ORDER BY draw ASC, class ASC) AS doc, text, class AS node, weight, classes,
      sum(strlen(text)) OVER (ORDER BY draw ASC NULLS FIRST, class ASC NULLS FIRST) AS bytes
    FROM (
      WITH _drawn_draws AS (
        SELECT DISTINCT md5(text) AS draw FROM _nb_examples WHERE strlen(text) < 100000 ORDER BY draw ASC LIMIT 3000
      )
      SELECT text, label, draw, count(*) AS weight
      FROM _nb_examples
      JOIN _drawn_draws ON draw = md5(text)
      GROUP BY text, label, draw
    ) AS drawn
    JOIN (SELECT class, spelling, count(*) OVER () AS classes FROM _nb_leaves) AS sized ON spelling = drawn.label
  )
  SELECT doc, text, node, weight
  FROM _held_out_numbered
  WHERE bytes <= 2000000 AND doc * classes <= 200000
),
_nb_cells AS MATERIALIZED (
  WITH _held_out_doc_terms AS (
    SELECT doc, term, count(*) AS count
    FROM (
      SELECT
        doc,
        unnest(list_transform([{%- if given.tokenizer == 'words' %}
          {{ sqlnb.duckdb__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.duckdb__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.duckdb__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.duckdb__whitespace_tokens(given) }}
        {%- endif %}], LAMBDA _terms_tokens : list_transform(
          [CASE
            WHEN {{ given.stop_list }} IS NOT NULL
            THEN list_filter(
              _terms_tokens, LAMBDA _terms_token : NOT list_contains({{ given.stop_list }}, _terms_token COLLATE "C")
            )
            ELSE _terms_tokens
          END],
          LAMBDA _terms_of_words : CASE
            WHEN {{ given.max_ngrams }} > 1
            THEN flatten([
              CASE WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE _terms_of_words[1:0] END,
              flatten(list_transform(
                generate_series(greatest({{ given.min_ngrams }}, 2), {{ given.max_ngrams }}),
                LAMBDA _ngrams_size : list_transform(
                  _terms_of_words[_ngrams_size:],
                  LAMBDA _ngrams_item, _ngrams_i : CASE
                    WHEN _ngrams_size = 2 THEN _terms_of_words[_ngrams_i] || ' ' || _ngrams_item
                    ELSE array_to_string(_terms_of_words[_ngrams_i:_ngrams_i + _ngrams_size - 1], ' ')
                  END
                )
              ))
            ])
            ELSE _terms_of_words
          END
        )[1])[1]) COLLATE "C" AS term,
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
      value / CASE
        WHEN ('{{ given.weighting }}' = 'tfidf') THEN sqrt(sum(value * value) OVER (PARTITION BY doc)) ELSE 1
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
      END AS DOUBLE) AS value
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
  _held_out_rests AS (SELECT *, greatest(full_count - value * held_weight, 0) AS count FROM _held_out_joined)
  SELECT *, sum(count) OVER (PARTITION BY doc, term) AS all_count
  FROM _held_out_rests
),
_nb_remaining AS MATERIALIZED (
  WITH _held_out_sizes AS (
    SELECT
      doc, min(node) AS own, min(held_weight) AS copies, sum(value) AS length,
      coalesce(sum(value) FILTER(WHERE all_count > 1e-9), 0) AS known_terms,
      count(*) FILTER(WHERE all_count <= 1e-9) AS dropped_terms
    FROM _nb_cells
    WHERE is_own
    GROUP BY doc
  ),
  _held_out_rests AS (
    SELECT
      doc, node, parent, own, length, known_terms,
      weight - CASE WHEN node = own THEN copies ELSE 0 END AS weight,
      greatest(total - length * CASE WHEN node = own THEN copies ELSE 0 END, 0) AS total,
      greatest(vocabulary_size - dropped_terms, 1) AS vocabulary_size
    FROM _held_out_sizes
    CROSS JOIN _nb_nodes
  )
  SELECT
    *, sum(total) OVER (PARTITION BY doc) AS family_total,
    CASE
      WHEN ('{{ given.variant }}' IN ('multinomial', 'bernoulli')) THEN ln(weight / sum(weight) OVER (PARTITION BY doc)) ELSE 0
    END AS log_prior
  FROM _held_out_rests
  WHERE weight > 0
),
_nb_scores AS NOT MATERIALIZED ({%- if given.variant == 'multinomial' %}
  WITH _multinomial_lifts AS (
    SELECT doc, node, [sum(value * ln(1 + count / CAST('{{ given.alpha }}' AS DOUBLE)))] AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * ln(alpha / (total + alpha * vocabulary_size)) + coalesce(lifts.lifts[position], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _multinomial_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS "position", CAST('{{ given.alpha }}' AS DOUBLE) AS "alpha") AS alphas
{%- elif given.variant == 'complement' %}
  WITH _complement_lifts AS (
    SELECT
      doc, node, [sum(value * ln(1 + count / (greatest(all_count - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))))] AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * ln(greatest(family_total - total, 0) / alpha + vocabulary_size) + coalesce(lifts.lifts[position], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _complement_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS "position", CAST('{{ given.alpha }}' AS DOUBLE) AS "alpha") AS alphas
{%- elif given.variant == 'bernoulli' %}
  WITH _bernoulli_histogram AS (SELECT node, count, count(*) AS terms FROM _nb_counts GROUP BY node, count),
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
      [sum(
        terms * ln((greatest(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE)) / (weight + CAST('{{ given.alpha }}' AS DOUBLE)))
      )] AS changes
    FROM _bernoulli_sizes
    JOIN _bernoulli_histogram USING (node)
    GROUP BY node, weight
  ),
  _bernoulli_lifts AS (
    SELECT
      doc, node,
      [sum(ln(
        (1 + count / CAST('{{ given.alpha }}' AS DOUBLE)) * (rest + CAST('{{ given.alpha }}' AS DOUBLE)) / (greatest(rest - full_count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))
      ))] AS lifts
    FROM (
      SELECT cells.*, weight - held_weight AS rest
      FROM _nb_cells AS cells
      JOIN _nb_nodes AS nodes ON nodes.node = cells.node
    )
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + vocabulary_size * ln((weight + alpha) / (weight + 2 * alpha)) + coalesce(changes[position], 0) + known_terms * ln(alpha / (weight + alpha)) + coalesce(lifts.lifts[position], 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _bernoulli_lifts AS lifts USING (doc, node)
  LEFT JOIN _bernoulli_absences USING (node, weight)
  CROSS JOIN (SELECT 1 AS "position", CAST('{{ given.alpha }}' AS DOUBLE) AS "alpha") AS alphas
{%- endif %}),
_nb_calibration AS NOT MATERIALIZED (
  SELECT *
  FROM (
    WITH _calibrate_gaps AS (
      SELECT
        scores.doc, scores.node = held.node AS is_right,
        (max(log_score) OVER (PARTITION BY scores.doc) - log_score) * (1 / (
          1 * power(1 + known_terms, CASE WHEN ('{{ given.weighting }}' = 'tfidf') THEN 0 ELSE 0.5 END) * power((abs(1) + 0.001), 0)
        )) AS gap,
        row_number() OVER (PARTITION BY scores.doc ORDER BY log_score DESC, scores.node ASC) AS place
      FROM _nb_scores AS scores
      JOIN _nb_held AS held ON held.doc = scores.doc
    ),
    _calibrate_sized AS (
      SELECT
        *, count(CASE WHEN place = 1 THEN 1 END) OVER () AS size,
        avg(gap) FILTER(WHERE place = 2) OVER () AS usual_margin
      FROM _calibrate_gaps
    ),
    _calibrate_grid AS (SELECT unnest(generate_series(-40, 16)) AS step),
    _calibrate_tried AS (
      SELECT *, usual_margin * power(2, CAST(step AS DOUBLE) / 8) AS temperature
      FROM _calibrate_sized
      CROSS JOIN _calibrate_grid
      WHERE usual_margin > 1e-9
    ),
    _calibrate_misses AS (
      SELECT
        min(temperature) AS temperature, step,
        1 / sum(exp(((-gap) - 0) * (1 / temperature))) - CAST(max(CASE WHEN place = 1 AND is_right THEN size ELSE 0 END) + 1 AS DOUBLE) / (max(size) + 2) AS miss
      FROM _calibrate_tried
      GROUP BY step, doc
    ),
    _calibrate_best AS (
      SELECT min(temperature) AS temperature
      FROM _calibrate_misses
      GROUP BY step
      ORDER BY sum(miss * miss) ASC, step ASC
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
  )
  WHERE {{ given.calibrate }}
)
SELECT *
FROM (
  WITH _train_classes AS (SELECT class, label, documents, documents AS weight FROM _nb_leaves),
  _train_sizes AS (SELECT count(*) AS terms, count(DISTINCT node) AS classes FROM _nb_counts),
  _train_settings AS (
    SELECT name, text, value
    FROM (
      SELECT name, CAST(text AS TEXT) AS text, CAST(value AS DOUBLE) AS value
      FROM (VALUES
        ('variant', '{{ given.variant }}', NULL), ('alpha', NULL, CAST('{{ given.alpha }}' AS DOUBLE)), ('norm', NULL, 0),
        ('cost', NULL, CAST('1.0' AS DOUBLE)), ('tokenizer', '{{ given.tokenizer }}', NULL), ('tokenizer_version', NULL, 2),
        ('unknown', 'ignore', NULL), ('ngrams', NULL, {{ given.min_ngrams }}), ('ngrams', NULL, {{ given.max_ngrams }}),
        ('markers', NULL, 0), ('min_df', '1', NULL), ('max_df', '1.0', NULL), ('weighting', '{{ given.weighting }}', NULL),
        ('sublinear_tf', NULL, 0), ('label_column', {{ given.label_name }}, 1),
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
        WHEN terms = 0 THEN error('There is nothing to train on: no row has both a label and a text with a term.')
        WHEN classes > 50000 THEN error('The labels are too many to be classes. Check the label column.')
        ELSE 2
      END
    FROM _train_sizes
  )
  SELECT
    kind, name, term, class, parent, label, text,
    CASE WHEN name = 'model_rows' THEN CAST(count(nullif(kind, 'setting')) OVER () AS DOUBLE) ELSE value END AS value,
    documents, occurrences
  FROM (
    SELECT
      'class' AS kind, CAST(NULL AS TEXT) AS name, CAST(NULL AS TEXT) AS term, class, CAST(NULL AS INT) AS parent,
      label, CAST(NULL AS TEXT) AS text, CAST(weight AS DOUBLE) AS value, CAST(documents AS BIGINT) AS documents,
      CAST(NULL AS DOUBLE) AS occurrences
    FROM _train_classes
    UNION ALL
    SELECT 'setting', name, NULL, NULL, NULL, NULL, text, value, NULL, NULL
    FROM _train_settings
    UNION ALL
    SELECT 'stop_word', NULL, term, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM (SELECT unnest({{ given.stop_list }}) AS "term") AS stop_words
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
)
{%- endmacro %}

{% macro duckdb__predict(given) -%}
WITH _nb_settings AS MATERIALIZED ({{ sqlnb.duckdb__nb_settings(given) }}),
_nb_completeness AS NOT MATERIALIZED ({{ sqlnb.duckdb__nb_completeness(given) }}),
_nb_leaves AS MATERIALIZED (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS MATERIALIZED (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS MATERIALIZED (
  SELECT
    class AS node, max(CASE WHEN kind = 'bias' THEN value END) AS bias,
    max(CASE WHEN kind = 'base' THEN value END) AS base, max(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS MATERIALIZED ({{ sqlnb.duckdb__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _predict_texts AS (
    SELECT
      CASE
        WHEN strlen(CAST({{ given.text }} AS TEXT)) > 64000000 THEN error('A document is longer than the limit of 64 MB.')
        ELSE CAST({{ given.text }} AS TEXT)
      END AS text
    FROM (SELECT * FROM {{ given.source }}) AS source
  ),
  _nb_documents AS (
    SELECT md5(text) AS doc, min(text) AS text, CAST(NULL AS INT) AS actual
    FROM _predict_texts
    WHERE text IS NOT NULL
    GROUP BY 1
  ),
  _predict_predictions AS (
    SELECT
      doc AS sqlnb_doc,
      CASE
        WHEN (
          coalesce(CAST({{ given.min_probability }} AS DOUBLE), threshold) IS NULL
          OR known_terms > 0
          AND probability >= coalesce(CAST({{ given.min_probability }} AS DOUBLE), threshold)
        ) THEN label
        ELSE {{ given.otherwise }}
      END AS sqlnb_label,
      probability AS sqlnb_probability, margin AS sqlnb_margin, CAST(known_terms AS BIGINT) AS sqlnb_known_terms
    FROM (
      WITH _decisions_class_odds AS ({{ sqlnb.duckdb__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.duckdb__decisions_sums(given) }})
      SELECT
        sums.doc, actual, known_terms, sharpness, class, 1 / total AS probability,
        CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin, coalesce(actual_odds, 0) / total AS actual_probability
      FROM _decisions_sums AS sums
    ) AS decisions
    JOIN _nb_leaves AS leaves ON leaves.class = decisions.class
    LEFT JOIN _nb_thresholds AS thresholds ON thresholds.class = decisions.class
  )
  SELECT
    sqlnb_source.*, sqlnb_label AS predicted_label, sqlnb_probability AS probability, sqlnb_margin AS margin,
    sqlnb_known_terms AS known_terms
  FROM (
    SELECT
      columns(LAMBDA _kept_name : NOT lower(_kept_name) IN ('predicted_label', 'probability', 'margin', 'known_terms'))
    FROM (SELECT * FROM {{ given.source }}) AS source
  ) AS sqlnb_source
  LEFT JOIN _predict_predictions ON sqlnb_doc = md5(CAST({{ given.text }} AS TEXT))
  WHERE (SELECT is_whole FROM _nb_completeness)
)
{%- endmacro %}

{% macro duckdb__evaluate(given) -%}
WITH _nb_settings AS MATERIALIZED ({{ sqlnb.duckdb__nb_settings(given) }}),
_nb_completeness AS NOT MATERIALIZED ({{ sqlnb.duckdb__nb_completeness(given) }}),
_nb_leaves AS MATERIALIZED (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS MATERIALIZED (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS MATERIALIZED (
  SELECT
    class AS node, max(CASE WHEN kind = 'bias' THEN value END) AS bias,
    max(CASE WHEN kind = 'base' THEN value END) AS base, max(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS MATERIALIZED ({{ sqlnb.duckdb__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _evaluate_examples AS (
    SELECT
      CASE
        WHEN strlen(CAST(text AS TEXT)) > 64000000 THEN error('A document is longer than the limit of 64 MB.')
        ELSE CAST(text AS TEXT)
      END AS text,
      CAST(label AS TEXT) COLLATE "C" AS spelling, label
    FROM (SELECT {{ given.text }} AS "text", {{ given.label }} AS "label" FROM (SELECT * FROM {{ given.source }})) AS arguments
    WHERE
      text IS NOT NULL
      AND NOT (
        label IS NULL
        OR (typeof(label) = 'VARCHAR' OR typeof(label) LIKE 'ENUM%')
        AND regexp_full_match(CAST(label AS TEXT), '[\s\pZ]*')
        OR typeof(label) IN ('FLOAT', 'DOUBLE')
        AND CAST(label AS TEXT) IN ('nan', 'NaN')
      )
      AND CASE
        WHEN typeof(label) LIKE '%]' OR typeof(label) LIKE 'ARRAY%'
        THEN error(
          'The label column holds several labels per text, and the model was trained on one. Choose one for each.'
        )
        ELSE TRUE
      END
  ),
  _evaluate_known AS (
    SELECT spelling, min(class) AS class
    FROM (SELECT DISTINCT spelling, label AS given FROM _evaluate_examples) AS labels
    JOIN (
      SELECT class, label FROM _nb_leaves
    ) AS classes
      ON (CASE
        WHEN typeof(classes.label) = 'VARCHAR' AND typeof(given) IN ('FLOAT', 'DOUBLE')
        THEN try(cast_to_type(regexp_replace(CAST(given AS TEXT), '\.0$', ''), classes.label))
        WHEN typeof(classes.label) <> 'FLOAT'
        AND TRY_CAST(try(cast_to_type(given, classes.label)) AS DOUBLE) <> TRY_CAST(given AS DOUBLE) THEN NULL
        ELSE try(cast_to_type(given, classes.label))
      END = classes.label)
    GROUP BY spelling
  ),
  _nb_documents AS (
    SELECT
      row_number() OVER (ORDER BY md5(text) ASC, spelling ASC) AS doc,
      text,
      coalesce(class, -dense_rank() OVER (ORDER BY spelling ASC)) AS actual
    FROM _evaluate_examples
    LEFT JOIN _evaluate_known USING (spelling)
  ),
  _evaluate_decisions AS (
    WITH _decisions_class_odds AS ({{ sqlnb.duckdb__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.duckdb__decisions_sums(given) }})
    SELECT
      sums.doc, actual, known_terms, sharpness, class, 1 / total AS probability,
      CASE WHEN winners > 1 THEN 0 ELSE next_gap END AS margin, coalesce(actual_odds, 0) / total AS actual_probability
    FROM _decisions_sums AS sums
  ),
  _evaluate_pairs AS (
    SELECT 1 AS part, actual, class AS predicted, count(*) AS count FROM _evaluate_decisions GROUP BY actual, class
  ),
  _evaluate_errors AS (
    SELECT
      (
        WITH _calibration_error_bins AS (
          SELECT count(*) AS size, abs(sum(probability - CAST(class = actual AS INT))) AS miss
          FROM _evaluate_decisions
          GROUP BY ceil(15 * probability)
        )
        SELECT sum(miss) / sum(size)
        FROM _calibration_error_bins
      ) AS ece
  )
  SELECT
    accuracy, macro_f1, ece,
    list_transform(
      [(power(((-1) * CAST(1.959963984540054 AS DOUBLE)), 2) / CAST(documents AS DOUBLE))],
      LAMBDA _bound_pull : greatest(0, least(
        (accuracy + _bound_pull / 2 + (((-1) * CAST(1.959963984540054 AS DOUBLE)) * sqrt(
          (accuracy * (1 - accuracy) + _bound_pull / 4) / CAST(documents AS DOUBLE)
        ))) / (1 + _bound_pull),
        1
      ))
    )[1] AS accuracy_low,
    list_transform(
      [(power((1 * CAST(1.959963984540054 AS DOUBLE)), 2) / CAST(documents AS DOUBLE))],
      LAMBDA _bound_pull : greatest(0, least(
        (accuracy + _bound_pull / 2 + ((1 * CAST(1.959963984540054 AS DOUBLE)) * sqrt(
          (accuracy * (1 - accuracy) + _bound_pull / 4) / CAST(documents AS DOUBLE)
        ))) / (1 + _bound_pull),
        1
      ))
    )[1] AS accuracy_high,
    documents
  FROM _evaluate_errors
  CROSS JOIN _nb_completeness
  LEFT JOIN (
    SELECT
      part, sum(hits) / sum(support) AS accuracy, avg(f1) AS macro_f1,
      2 * sum(hits) / sum(support + predicted) AS micro_f1, CAST(sum(support) AS BIGINT) AS documents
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
          part, class, CAST(sum(support) AS BIGINT) AS support, CAST(sum(predicted) AS BIGINT) AS predicted,
          CAST(sum(hits) AS DOUBLE) AS hits
        FROM _tallies_sides
        WHERE class IS NOT NULL
        GROUP BY part, class
      )
      SELECT
        *, hits / greatest(predicted, 1) AS precision, hits / greatest(support, 1) AS recall,
        2 * hits / (predicted + support) AS f1
      FROM _tallies_sums
    ) AS tallies
    GROUP BY part
  ) AS metrics
    ON part = 1
  WHERE CASE WHEN documents IS NULL THEN error('No row has both a label and a text.') ELSE is_whole END
)
{%- endmacro %}

{% macro duckdb__check(given) -%}
WITH _nb_settings AS NOT MATERIALIZED ({{ sqlnb.duckdb__nb_settings(given) }}),
_nb_completeness AS NOT MATERIALIZED ({{ sqlnb.duckdb__nb_completeness(given) }}),
_nb_leaves AS MATERIALIZED (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class'),
_nb_thresholds AS MATERIALIZED (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold'),
_nb_node_weights AS MATERIALIZED (
  SELECT
    class AS node, max(CASE WHEN kind = 'bias' THEN value END) AS bias,
    max(CASE WHEN kind = 'base' THEN value END) AS base, max(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
),
_nb_term_weights AS MATERIALIZED ({{ sqlnb.duckdb__nb_term_weights(given) }})
SELECT *
FROM (
  WITH _check_probes AS (SELECT name, text, class, value FROM {{ given.model }} WHERE kind = 'probe'),
  _nb_documents AS (
    SELECT name AS doc, min(text) AS text, CAST(NULL AS INT) AS actual FROM _check_probes GROUP BY name
  ),
  _check_misses AS (
    SELECT name, coalesce(abs(log_score - value) / greatest(abs(value), 1), 1) AS miss
    FROM _check_probes AS probes
    LEFT JOIN (
      WITH _scores_blocks AS ({{ sqlnb.duckdb__scores_blocks(given) }}), _scores_terms AS ({{ sqlnb.duckdb__scores_terms(given) }}),
      _scores_pairs AS (
        SELECT *, worth * coalesce(idf, 1) AS value
        FROM _scores_terms
        LEFT JOIN (
          SELECT unnest(packed, max_depth := 2)
          FROM (SELECT list(packed_row) AS packed FROM _scores_blocks AS packed_row)
        ) AS build_side
          USING (term)
        WHERE keeps_unknown OR block IS NOT NULL
      ),
      _scores_sums AS MATERIALIZED ({{ sqlnb.duckdb__scores_sums(given) }})
      SELECT
        documents.doc, actual, coalesce(shared.known, 0) AS known_terms, node AS class,
        bias + (scale * (
          (base * coalesce(shared.total, 0)) + coalesce(shared.lifts[1], 0) + coalesce(own.lifts[node % 5 + 1], 0)
        )) / CASE WHEN (weighting = 'tfidf') THEN coalesce(shared.length, 1) ELSE 1 END AS log_score
      FROM _nb_documents AS documents
      LEFT JOIN (SELECT * FROM _scores_sums WHERE block = 0) AS shared USING (doc)
      CROSS JOIN _nb_settings
      CROSS JOIN _nb_node_weights
      LEFT JOIN _scores_sums AS own ON own.doc = documents.doc AND own.block = node // 5
    ) AS scores
      ON doc = name AND scores.class = probes.class
  )
  SELECT
    CASE
      WHEN count(*) = 0 THEN error('The model has no probes. Only export writes them.') ELSE max(miss) < 1e-9
    END AS passed,
    count(DISTINCT name) AS probes, max(miss) AS largest_error,
    min(CASE WHEN miss >= 1e-9 THEN name END) AS failed_probe
  FROM _check_misses
)
{%- endmacro %}

{% macro duckdb__fold(given) -%}
replace(
  replace(
    lower(replace(
      CASE
        WHEN regexp_matches(
          {{ given.text }},
          '[^\x00-¬®-˿Ά\x{388}-ҁ\x{5D0}-\x{5EA}\x{606}-\x{60F}\x{61D}-\x{64A}\x{679}-\x{6D3}\x{900}-\x{93B}\x{93D}-\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\x{3000}-〠ぁ-ゖァ-ヿ一-\x{9FFF}가-힣🀄-🏺🐀-\x{1FAFF}' || ']'
        )
        THEN nfc_normalize(replace(
          regexp_replace(
            CASE
              WHEN regexp_matches({{ given.text }}, '[！-￦]')
              THEN translate(
                {{ given.text }},
                (
                  'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ' || 'ﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ'
                ) || '！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
                (
                  'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン' || chr(12441) || chr(12442) || 'ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
                ) || '!"#$%&''()*+,-./:;<=>?@[\]^`{|}~⦅⦆。「」、・¢£¥₩'
              )
              ELSE {{ given.text }}
            END,
            '[\p{Cf}\x{34F}\x{115F}\x{1160}\x{180B}-\x{180F}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{E0100}-\x{E01EF}🏻-🏿]',
            '', 'g'
          ),
          chr(0), ' '
        ))
        ELSE {{ given.text }}
      END,
      'İ', 'i'
    )),
    'ς', 'σ'
  ),
  'ß', 'ss'
)
{%- endmacro %}

{% macro duckdb__lines(given) -%}
string_split(CAST({{ given.text }} AS TEXT), chr(10))
{%- endmacro %}

{% macro duckdb__words_tokens(given) -%}
list_filter(
  string_split(
    CASE
      WHEN strlen(text) = length(text)
      THEN regexp_replace(
        replace(replace(replace(lower(text), chr(10), ' '), ', ', ' '), '. ', ' '),
        '[^ ' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || '][^' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || ']*',
        ' ', 'g'
      )
      WHEN NOT regexp_matches(text, (
        '(?:[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\x{5D0}-\x{5EA}\x{60C}\x{61F}-\x{64A}\x{900}-\x{950}।०-९Ạ-ỿ‐-…€' || '' || ']|[नरळ\x{94D}]\x{93C})'
      ) || '|' || '(?:^|[^\x{900}-\x{950}])[\x{900}-\x{903}\x{93A}-\x{94F}]')
      THEN coalesce(
        list_aggregate(
          list_filter(
            string_split(
              replace(
                regexp_replace(
                  replace(replace(replace(lower(text), chr(10), ' '), ', ', ' '), '. ', ' '),
                  '[^ ' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || '][^' || '\wÀ-\x{5EA}\x{620}-\x{950}०-९Ḁ-ỿ' || '' || ']*',
                  ' ', 'g'
                ),
                'ς', 'σ'
              ),
              ' '
            ),
            LAMBDA _split_piece : length(_split_piece) > 1
          ),
          'string_agg', ' '
        ),
        ''
      )
      ELSE list_aggregate(
        list_transform(
          string_split(
            regexp_replace(
              ' ' || list_aggregate(
                list_transform(
                  CASE
                    WHEN strlen(text) > 2 * length(text)
                    AND regexp_matches(text, '^[ -~]*[^\x00-\x{97F}]') THEN ['', text]
                    ELSE string_split(
                      regexp_replace(
                        replace(text, chr(1), ' '),
                        '(?:[^ ]*' || (
                          '(?:[^\x00-§«°»¿-ÖØ-Þà-öø-įı-ȹΆΈ-ΊΌΎ-ΡΣ-ώЀ-ҁ\x{5D0}-\x{5EA}\x{60C}\x{61F}-\x{64A}\x{900}-\x{950}।०-९Ạ-ỿ‐-…€' || '' || ']|[नरळ\x{94D}]\x{93C})'
                        ) || '[^ ]* ?)+',
                        chr(1) || '\0' || chr(1), 'g'
                      ),
                      chr(1)
                    )
                  END,
                  LAMBDA _fence_by_word_part, _fence_by_word_i : CASE
                    WHEN _fence_by_word_i % 2 = 0
                    THEN regexp_replace(
                      replace(
                        replace(
                          lower(replace(
                            CASE
                              WHEN regexp_matches(
                                _fence_by_word_part,
                                '[^\x00-¬®-˿Ά\x{388}-ҁ\x{5D0}-\x{5EA}\x{606}-\x{60F}\x{61D}-\x{64A}\x{679}-\x{6D3}\x{900}-\x{93B}\x{93D}-\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\x{3000}-〠ぁ-ゖァ-ヿ一-\x{9FFF}가-힣🀄-🏺🐀-\x{1FAFF}' || '！-／：-＠]'
                              )
                              THEN nfc_normalize(replace(
                                regexp_replace(
                                  CASE
                                    WHEN regexp_matches(_fence_by_word_part, '[０-ￜ]')
                                    THEN translate(
                                      _fence_by_word_part,
                                      (
                                        'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ' || 'ﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ'
                                      ),
                                      (
                                        'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン' || chr(12441) || chr(12442) || 'ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
                                      )
                                    )
                                    ELSE _fence_by_word_part
                                  END,
                                  '[\p{Cf}\x{34F}\x{115F}\x{1160}\x{180B}-\x{180F}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{E0100}-\x{E01EF}🏻-🏿]',
                                  '', 'g'
                                ),
                                chr(0), ' '
                              ))
                              ELSE _fence_by_word_part
                            END,
                            'İ', 'i'
                          )),
                          'ς', 'σ'
                        ),
                        'ß', 'ss'
                      ),
                      '[' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || (
                        'ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\d\x{20E3}|[' || '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' || ']'
                      ) || '',
                      'X\0X ', 'g'
                    )
                    ELSE replace(replace(replace(lower(_fence_by_word_part), ', ', ' '), '. ', ' '), 'ς', 'σ')
                  END
                ),
                'string_agg', ''
              ),
              '[^\pL\pN\pM_ ' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' || '' || ']+\pM*| \pM+',
              ' ', 'g'
            ),
            'X'
          ),
          LAMBDA _words_part, _words_i : CASE
            WHEN _words_i % 2 = 1
            THEN coalesce(
              list_aggregate(
                list_filter(string_split(_words_part, ' '), LAMBDA _split_piece : length(_split_piece) > 1),
                'string_agg', ' '
              ),
              ''
            )
            WHEN regexp_matches(_words_part, '^[\d🇦-🇿]') THEN _words_part
            ELSE list_aggregate(
              list_transform(
                [string_split(_words_part, '')],
                LAMBDA _ngrams_items : flatten([_ngrams_items, list_transform(
                  _ngrams_items[2:],
                  LAMBDA _ngrams_item, _ngrams_i : concat_ws('', _ngrams_items[_ngrams_i + 0], _ngrams_item)
                )])
              )[1],
              'string_agg', ' '
            )
          END
        ),
        'string_agg', ' '
      )
    END,
    ' '
  ),
  LAMBDA _pieces_piece : strlen(_pieces_piece) > 1
)
{%- endmacro %}

{% macro duckdb__symbols_tokens(given) -%}
flatten(list_transform(
  string_split(
    regexp_replace(
      ' ' || regexp_replace(
        replace(
          replace(
            lower(replace(
              CASE
                WHEN regexp_matches(
                  text,
                  '[^\x00-¬®-˿Ά\x{388}-ҁ\x{5D0}-\x{5EA}\x{606}-\x{60F}\x{61D}-\x{64A}\x{679}-\x{6D3}\x{900}-\x{93B}\x{93D}-\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\x{3000}-〠ぁ-ゖァ-ヿ一-\x{9FFF}가-힣🀄-🏺🐀-\x{1FAFF}' || ']'
                )
                THEN nfc_normalize(replace(
                  regexp_replace(
                    CASE
                      WHEN regexp_matches(text, '[！-￦]')
                      THEN translate(
                        text,
                        (
                          'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ' || 'ﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ'
                        ) || '！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
                        (
                          'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン' || chr(12441) || chr(12442) || 'ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ'
                        ) || '!"#$%&''()*+,-./:;<=>?@[\]^`{|}~⦅⦆。「」、・¢£¥₩'
                      )
                      ELSE text
                    END,
                    '[\p{Cf}\x{34F}\x{115F}\x{1160}\x{180B}-\x{180F}\x{3164}\x{FE00}-\x{FE0F}\x{FFA0}\x{E0100}-\x{E01EF}🏻-🏿]',
                    '', 'g'
                  ),
                  chr(0), ' '
                ))
                ELSE text
              END,
              'İ', 'i'
            )),
            'ς', 'σ'
          ),
          'ß', 'ss'
        ),
        '[' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || (
          'ㄱ-ㆎ가-힣]+|[🇦-🇿]{2}|\d\x{20E3}|[' || '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' || ']'
        ) || '|[^_\PP]|\pS',
        'X\0X ', 'g'
      ),
      '[^\pL\pN\pM_ ' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || '©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\x{1FAFF}' || '\pP\pS' || ']+\pM*| \pM+',
      ' ', 'g'
    ),
    'X'
  ),
  LAMBDA _words_part, _words_i : CASE
    WHEN _words_i % 2 = 1
    THEN list_filter(string_split(_words_part, ' '), LAMBDA _split_piece : length(_split_piece) > 0)
    WHEN regexp_matches(_words_part, '^[\d🇦-🇿]') THEN [_words_part]
    ELSE list_transform(
      [string_split(_words_part, '')],
      LAMBDA _ngrams_items : flatten([_ngrams_items, list_transform(
        _ngrams_items[2:],
        LAMBDA _ngrams_item, _ngrams_i : concat_ws('', _ngrams_items[_ngrams_i + 0], _ngrams_item)
      )])
    )[1]
  END
))
{%- endmacro %}

{% macro duckdb__sklearn_tokens(given) -%}
list_filter(
  regexp_extract_all(
    lower(replace(
      CASE
        WHEN contains(text, 'Σ')
        THEN regexp_replace(
          text,
          '([\p{Lu}\p{Ll}\p{Lt}][' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*)Σ' || '([' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*(?:[^\p{Lu}\p{Ll}\p{Lt}' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']|$))',
          '\1ς\2', 'g'
        )
        ELSE text
      END,
      'İ', 'i' || chr(775)
    )),
    '[\pL\pN_]{2,}'
  ),
  LAMBDA _tokens_token : _tokens_token <> ''
)
{%- endmacro %}

{% macro duckdb__whitespace_tokens(given) -%}
list_filter(
  regexp_extract_all(
    lower(replace(
      CASE
        WHEN contains(text, 'Σ')
        THEN regexp_replace(
          text,
          '([\p{Lu}\p{Ll}\p{Lt}][' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*)Σ' || '([' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*(?:[^\p{Lu}\p{Ll}\p{Lt}' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']|$))',
          '\1ς\2', 'g'
        )
        ELSE text
      END,
      'İ', 'i' || chr(775)
    )),
    '[^\t-\r\x1c-\x1f\x85\pZ]+'
  ),
  LAMBDA _tokens_token : _tokens_token <> ''
)
{%- endmacro %}

{% macro duckdb__scores_blocks(given) -%}
SELECT
  term, node // 5 AS block,
  max(CASE WHEN (weighting = 'tfidf') THEN idf ELSE 1 END) AS idf,
  sum(CASE WHEN node % 5 = 0 THEN lift ELSE 0 END) AS l0, sum(CASE WHEN node % 5 = 1 THEN lift ELSE 0 END) AS l1,
  sum(CASE WHEN node % 5 = 2 THEN lift ELSE 0 END) AS l2, sum(CASE WHEN node % 5 = 3 THEN lift ELSE 0 END) AS l3,
  sum(CASE WHEN node % 5 = 4 THEN lift ELSE 0 END) AS l4
FROM _nb_term_weights, _nb_settings
GROUP BY term, block
{%- endmacro %}

{% macro duckdb__words_1_tokens(given) -%}
flatten(list_transform(
  string_split(
    regexp_replace(
      ' ' || regexp_replace(
        replace(
          lower(replace(
            CASE
              WHEN regexp_matches(
                text,
                '[^\x00-¬®-˿Ά\x{388}-ҁ\x{5D0}-\x{5EA}\x{606}-\x{60F}\x{61D}-\x{64A}\x{679}-\x{6D3}\x{900}-\x{93B}\x{93D}-\x{950}ॠ-ॿḀ-ỿ‐-‧‰-⁞₠-₿™←-⌨─-➿\x{3000}-〠ぁ-ゖァ-ヿ一-\x{9FFF}가-힣🀄-🏺🐀-\x{1FAFF}' || '！-／：-＠]'
              ) THEN nfc_normalize(replace(text, chr(0), ' '))
              ELSE text
            END,
            'İ', 'i'
          )),
          'ς', 'σ'
        ),
        '[' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || ']+' || '',
        'X\0X ', 'g'
      ),
      '[^\pL\pN\pM_ ' || 'ก-\x{E3A}เ-\x{E4E}ກ-\x{ECD}ໜ-ໟက-ဿၐ-\x{108F}ក-\x{17D3}々-〇ぁ-\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\x{4DBF}一-\x{9FFF}\x{F900}-\x{FAFF}ｦ-ﾟ𠀀-\x{323AF}' || '' || '' || ']+\pM*| \pM+',
      ' ', 'g'
    ),
    'X'
  ),
  LAMBDA _words_part, _words_i : CASE
    WHEN _words_i % 2 = 1
    THEN list_filter(string_split(_words_part, ' '), LAMBDA _split_piece : length(_split_piece) > 1)
    WHEN regexp_matches(_words_part, '^[\d🇦-🇿]') THEN [_words_part]
    ELSE list_transform(
      [string_split(_words_part, '')],
      LAMBDA _ngrams_items : flatten([_ngrams_items, list_transform(
        _ngrams_items[2:],
        LAMBDA _ngrams_item, _ngrams_i : concat_ws('', _ngrams_items[_ngrams_i + 0], _ngrams_item)
      )])
    )[1]
  END
))
{%- endmacro %}

{% macro duckdb__entries_listed(given) -%}
SELECT
  doc,
  list_transform(
    [coalesce(
      CASE
        WHEN pattern IS NOT NULL
        THEN list_filter(
          regexp_extract_all(
            lower(replace(
              CASE
                WHEN contains(text, 'Σ')
                THEN regexp_replace(
                  text,
                  '([\p{Lu}\p{Ll}\p{Lt}][' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*)Σ' || '([' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']*(?:[^\p{Lu}\p{Ll}\p{Lt}' || '\p{Mn}\p{Me}\p{Cf}\p{Lm}\p{Sk}\x27.:·‘’' || ']|$))',
                  '\1ς\2', 'g'
                )
                ELSE text
              END,
              'İ', 'i' || chr(775)
            )),
            pattern
          ),
          LAMBDA _tokens_token : _tokens_token <> ''
        )
        ELSE NULL
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words'
        THEN {{ sqlnb.duckdb__words_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'symbols'
        THEN {{ sqlnb.duckdb__symbols_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'sklearn'
        THEN {{ sqlnb.duckdb__sklearn_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'whitespace'
        THEN {{ sqlnb.duckdb__whitespace_tokens(given) }}
      END,
      CASE
        WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words_1'
        THEN {{ sqlnb.duckdb__words_1_tokens(given) }}
      END
    )],
    LAMBDA _terms_tokens : list_transform(
      [CASE
        WHEN stop_list IS NOT NULL
        THEN list_filter(_terms_tokens, LAMBDA _terms_token : NOT list_contains(stop_list, _terms_token COLLATE "C"))
        ELSE _terms_tokens
      END],
      LAMBDA _terms_of_kept : list_transform(
        [CASE
          WHEN stem IS NOT NULL
          THEN list_transform(_terms_of_kept, LAMBDA _terms_of_token : list_transform(
            [regexp_replace(
              regexp_replace(_terms_of_token, '(^|[aeiouy])y', '\1Y', 'g'), '(ss|i)es$|(^|[^s])s$', '\1\2'
            )],
            LAMBDA _porter_step_1a : list_transform(
              [list_transform(
                [list_transform(
                  [regexp_replace(
                    CASE
                      WHEN regexp_matches(_porter_step_1a, 'eed$')
                      THEN regexp_replace(_porter_step_1a, '([aeiouy][^aeiouy].*ee)d$', '\1')
                      WHEN regexp_matches(_porter_step_1a, '[aeiouy].*(ed|ing)$')
                      THEN regexp_replace(
                        regexp_replace(
                          regexp_replace(_porter_step_1a, '(ed|ing)$', ''),
                          '(at|bl|iz|^[^aeiouy]+[aeiouy][^aeiouywxY])$', '\1e'
                        ),
                        '(?:(b)b|(d)d|(f)f|(g)g|(m)m|(n)n|(p)p|(r)r|(t)t)$', '\1\2\3\4\5\6\7\8\9'
                      )
                      ELSE _porter_step_1a
                    END,
                    '([aeiouy].*)[yY]$', '\1i'
                  )],
                  LAMBDA _swap_suffix_word : list_transform(
                    [regexp_extract(
                      _swap_suffix_word,
                      '(?:a?tional|[ea]nci|izer|(?:ab|al|ent|e|ous)li|(?:iz)?ation|ator|alism|(?:ive|ful|ous)ness|(?:al|iv|bil)iti)$'
                    )],
                    LAMBDA _swap_suffix_suffix : list_transform(
                      [left(_swap_suffix_word, length(_swap_suffix_word) - length(_swap_suffix_suffix))],
                      LAMBDA _swap_suffix_stem : CASE
                        WHEN _swap_suffix_suffix <> ''
                        AND regexp_matches(_swap_suffix_stem, '^.*[aeiouy][^aeiouy]')
                        THEN _swap_suffix_stem || split_part(
                          split_part(
                            (
                              ' ational=ate tional=tion enci=ence anci=ance izer=ize abli=able alli=al entli=ent eli=e ousli=ous' || ' ization=ize ation=ate ator=ate alism=al iveness=ive fulness=ful ousness=ous aliti=al iviti=ive biliti=ble '
                            ),
                            ' ' || _swap_suffix_suffix || '=', 2
                          ),
                          ' ', 1
                        )
                        ELSE _swap_suffix_word
                      END
                    )[1]
                  )[1]
                )[1]],
                LAMBDA _swap_suffix_word : list_transform(
                  [regexp_extract(_swap_suffix_word, '(?:icate|ative|alize|iciti|ical|ful|ness)$')],
                  LAMBDA _swap_suffix_suffix : list_transform(
                    [left(_swap_suffix_word, length(_swap_suffix_word) - length(_swap_suffix_suffix))],
                    LAMBDA _swap_suffix_stem : CASE
                      WHEN _swap_suffix_suffix <> ''
                      AND regexp_matches(_swap_suffix_stem, '^.*[aeiouy][^aeiouy]')
                      THEN _swap_suffix_stem || split_part(
                        split_part(
                          ' icate=ic ative= alize=al iciti=ic ical=ic ful= ness= ',
                          ' ' || _swap_suffix_suffix || '=', 2
                        ),
                        ' ', 1
                      )
                      ELSE _swap_suffix_word
                    END
                  )[1]
                )[1]
              )[1]],
              LAMBDA _porter_step_3 : list_transform(
                [regexp_replace(
                  _porter_step_3,
                  '(?:al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|([st])ion|ou|ism|ate|iti|ous|ive|ize)$',
                  '\1'
                )],
                LAMBDA _porter_shortened : list_transform(
                  [CASE
                    WHEN regexp_matches(_porter_shortened, '^.*[aeiouy][^aeiouy].*[aeiouy][^aeiouy]')
                    THEN _porter_shortened
                    ELSE _porter_step_3
                  END],
                  LAMBDA _porter_step_4 : list_transform(
                    [CASE
                      WHEN regexp_matches(_porter_step_4, '^[^aeiouy]+[aeiouy][^aeiouywxY]e$') THEN _porter_step_4
                      ELSE regexp_replace(_porter_step_4, '([aeiouy][^aeiouy].*)e$', '\1')
                    END],
                    LAMBDA _porter_step_5a : replace(
                      CASE
                        WHEN regexp_matches(_porter_step_5a, 'll$')
                        AND regexp_matches(_porter_step_5a, '^.*[aeiouy][^aeiouy].*[aeiouy][^aeiouy]')
                        THEN left(_porter_step_5a, length(_porter_step_5a) - 1)
                        ELSE _porter_step_5a
                      END,
                      'Y', 'y'
                    )
                  )[1]
                )[1]
              )[1]
            )[1]
          )[1])
          ELSE _terms_of_kept
        END],
        LAMBDA _terms_of_words : list_transform(
          [CASE
            WHEN max_ngrams > 1
            THEN CASE
              WHEN (markers = 1)
              THEN flatten([CASE WHEN (min_ngrams = 1) THEN _terms_of_words END, list_transform(
                [CASE
                  WHEN len(_terms_of_words) > 0 THEN flatten([['START'], _terms_of_words, ['END']])
                  ELSE _terms_of_words
                END],
                LAMBDA _ngrams_items : flatten([_ngrams_items[1:0], flatten(list_transform(
                  generate_series(greatest(min_ngrams, 2), max_ngrams),
                  LAMBDA _ngrams_size : list_transform(
                    _ngrams_items[_ngrams_size:],
                    LAMBDA _ngrams_item, _ngrams_i : CASE
                      WHEN _ngrams_size = 2 THEN _ngrams_items[_ngrams_i] || ' ' || _ngrams_item
                      ELSE array_to_string(_ngrams_items[_ngrams_i:_ngrams_i + _ngrams_size - 1], ' ')
                    END
                  )
                ))])
              )[1]])
              ELSE flatten([
                CASE WHEN (min_ngrams = 1) THEN _terms_of_words ELSE _terms_of_words[1:0] END,
                flatten(list_transform(
                  generate_series(greatest(min_ngrams, 2), max_ngrams),
                  LAMBDA _ngrams_size : list_transform(
                    _terms_of_words[_ngrams_size:],
                    LAMBDA _ngrams_item, _ngrams_i : CASE
                      WHEN _ngrams_size = 2 THEN _terms_of_words[_ngrams_i] || ' ' || _ngrams_item
                      ELSE array_to_string(_terms_of_words[_ngrams_i:_ngrams_i + _ngrams_size - 1], ' ')
                    END
                  )
                ))
              ])
            END
            ELSE _terms_of_words
          END],
          LAMBDA _terms_of_word_terms : CASE
            WHEN (min_char_ngrams IS NOT NULL)
            THEN list_concat(
              _terms_of_word_terms,
              flatten(list_transform(_terms_of_kept, LAMBDA _terms_of_token : list_transform(
                [(' ' || _terms_of_token || ' ')],
                LAMBDA _char_ngrams_padded : list_transform(
                  [string_split(_char_ngrams_padded, '')],
                  LAMBDA _char_ngrams_characters : list_transform(
                    CASE
                      WHEN length(_char_ngrams_padded) < min_char_ngrams THEN [_char_ngrams_padded]
                      WHEN max_char_ngrams > 1
                      THEN flatten([
                        CASE
                          WHEN (min_char_ngrams = 1) THEN _char_ngrams_characters
                          ELSE _char_ngrams_characters[1:0]
                        END,
                        flatten(list_transform(
                          generate_series(greatest(min_char_ngrams, 2), max_char_ngrams),
                          LAMBDA _ngrams_size : list_transform(
                            _char_ngrams_characters[_ngrams_size:],
                            LAMBDA _ngrams_item, _ngrams_i : CASE
                              WHEN _ngrams_size = 2
                              THEN _char_ngrams_characters[_ngrams_i] || '' || _ngrams_item
                              ELSE array_to_string(_char_ngrams_characters[_ngrams_i:_ngrams_i + _ngrams_size - 1], '')
                            END
                          )
                        ))
                      ])
                      ELSE _char_ngrams_characters
                    END,
                    LAMBDA _char_ngrams_ngram : 'C:' || _char_ngrams_ngram
                  )
                )[1]
              )[1]))
            )
            ELSE _terms_of_word_terms
          END
        )[1]
      )[1]
    )[1]
  )[1] AS terms,
  (weighting = 'binary' OR variant IN ('bernoulli'))
  OR (weighting = 'tfidf') AS is_counted
FROM _doc_terms_given
{%- endmacro %}

{% macro duckdb__scores_terms(given) -%}
SELECT
  doc, term,
  CAST(CASE
    WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1
    WHEN (sublinear_tf = 1) THEN CASE WHEN count > 1 THEN 1 + ln(count) ELSE count END * 1
    WHEN (weighting = 'tfidf') THEN count * 1
    ELSE count
  END AS DOUBLE) AS worth,
  CASE WHEN (weighting = 'binary' OR variant IN ('bernoulli')) THEN 1 ELSE count END AS repeats,
  "unknown" = 'smooth' AS keeps_unknown
FROM (
  WITH _doc_terms_given AS NOT MATERIALIZED (SELECT doc, text, settings.* FROM _nb_documents, _nb_settings AS settings)
  SELECT *
  FROM (
    WITH _entries_listed AS ({{ sqlnb.duckdb__entries_listed(given) }}),
    _entries_counted AS (
      SELECT doc, terms, CASE WHEN is_counted THEN list_histogram(terms) END AS counts FROM _entries_listed
    )
    SELECT
      doc,
      unnest(CASE WHEN counts IS NULL THEN terms ELSE map_keys(counts) END) COLLATE "C" AS term,
      coalesce(CAST(unnest(map_values(counts)) AS BIGINT), 1) AS count
    FROM _entries_counted
  ) AS entries
) AS doc_terms, _nb_settings AS settings
{%- endmacro %}

{% macro duckdb__scores_sums(given) -%}
SELECT
  doc, coalesce(block, 0) AS block,
  sum(CASE WHEN block IS NULL THEN 0 ELSE CAST(repeats AS DOUBLE) END) AS known,
  sum(value) AS total, sqrt(sum(value * value)) AS length,
  [sum(value * l0), sum(value * l1), sum(value * l2), sum(value * l3), sum(value * l4)] AS lifts
FROM _scores_pairs
GROUP BY 1, 2
{%- endmacro %}

{% macro duckdb__class_odds_scores(given) -%}
WITH _scores_blocks AS ({{ sqlnb.duckdb__scores_blocks(given) }}), _scores_terms AS ({{ sqlnb.duckdb__scores_terms(given) }}),
_scores_pairs AS (
  SELECT *, worth * coalesce(idf, 1) AS value
  FROM _scores_terms
  LEFT JOIN (
    SELECT unnest(packed, max_depth := 2) FROM (SELECT list(packed_row) AS packed FROM _scores_blocks AS packed_row)
  ) AS build_side
    USING (term)
  WHERE keeps_unknown OR block IS NOT NULL
),
_scores_sums AS MATERIALIZED ({{ sqlnb.duckdb__scores_sums(given) }})
SELECT
  documents.doc, actual, coalesce(shared.known, 0) AS known_terms, node AS class,
  bias + (
    scale * ((base * coalesce(shared.total, 0)) + coalesce(shared.lifts[1], 0) + coalesce(own.lifts[node % 5 + 1], 0))
  ) / CASE WHEN (weighting = 'tfidf') THEN coalesce(shared.length, 1) ELSE 1 END AS log_score
FROM _nb_documents AS documents
LEFT JOIN (SELECT * FROM _scores_sums WHERE block = 0) AS shared USING (doc)
CROSS JOIN _nb_settings
CROSS JOIN _nb_node_weights
LEFT JOIN _scores_sums AS own ON own.doc = documents.doc AND own.block = node // 5
{%- endmacro %}

{% macro duckdb__decisions_class_odds(given) -%}
WITH _class_odds_scores AS MATERIALIZED ({{ sqlnb.duckdb__class_odds_scores(given) }})
SELECT *
FROM (
  WITH _class_odds_scores AS NOT MATERIALIZED (SELECT * FROM _class_odds_scores),
  _class_odds_bests AS (
    SELECT doc, known_terms, max(log_score) AS best, max(log_score) - avg(log_score) AS spread
    FROM _class_odds_scores
    GROUP BY doc, known_terms
  ),
  _class_odds_calibrated AS (
    SELECT
      doc, best, spread,
      1 / (temperature * power(1 + known_terms, length_power) * power((abs(spread) + 0.001), spread_power)) AS sharpness
    FROM _class_odds_bests
    CROSS JOIN _nb_settings
  )
  SELECT
    scores.*, spread, sharpness,
    CASE WHEN log_score >= (best - 1e-11 * abs(best)) THEN 0 ELSE best - log_score END AS gap,
    exp((log_score - best) * sharpness) AS odds
  FROM _class_odds_scores AS scores
  JOIN _class_odds_calibrated USING (doc)
) AS class_odds
{%- endmacro %}

{% macro duckdb__decisions_sums(given) -%}
SELECT
  doc, actual, known_terms, any_value(sharpness) AS sharpness, min(class) FILTER(WHERE gap = 0) AS class,
  count(*) FILTER(WHERE gap = 0) AS winners, min(gap) FILTER(WHERE gap > 0) AS next_gap, sum(odds) AS total,
  sum(odds) FILTER(WHERE class = actual) AS actual_odds
FROM _decisions_class_odds
GROUP BY doc, actual, known_terms
{%- endmacro %}

{% macro duckdb__read_settings(given) -%}
SELECT
  max(CASE WHEN name = 'variant' THEN text END) AS "variant",
  max(CASE WHEN name = 'tokenizer' THEN text END) AS "tokenizer",
  max(CASE WHEN name = 'pattern' THEN text END) AS "pattern", max(CASE WHEN name = 'stem' THEN text END) AS "stem",
  max(CASE WHEN name = 'weighting' THEN text END) AS "weighting",
  max(CASE WHEN name = 'unknown' THEN text END) AS "unknown",
  coalesce(max(CASE WHEN name = 'format_version' THEN value END), 0) AS "format_version",
  coalesce(max(CASE WHEN name = 'markers' THEN value END), 0) AS "markers",
  coalesce(max(CASE WHEN name = 'sublinear_tf' THEN value END), 0) AS "sublinear_tf",
  coalesce(max(CASE WHEN name = 'multi_label' THEN value END), 0) AS "multi_label",
  coalesce(max(CASE WHEN name = 'threshold' THEN value END), 0) AS "threshold",
  coalesce(max(CASE WHEN name = 'rarity_power' THEN value END), 0) AS "rarity_power",
  coalesce(max(CASE WHEN name = 'tokenizer_version' THEN value END), 1) AS "tokenizer_version",
  coalesce(max(CASE WHEN name = 'temperature' THEN value END), 1) AS "temperature",
  coalesce(max(CASE WHEN name = 'length_power' THEN value END), 0) AS "length_power",
  coalesce(max(CASE WHEN name = 'spread_power' THEN value END), 0) AS "spread_power",
  CAST(min(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS "min_ngrams",
  CAST(min(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS "min_char_ngrams",
  CAST(max(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS "max_ngrams",
  CAST(max(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS "max_char_ngrams",
  list(term) FILTER(WHERE kind = 'stop_word') AS stop_list, count(*) FILTER(WHERE name = 'label_column') AS levels,
  count(*) FILTER(WHERE name = 'format_version') AS models
FROM {{ given.model }}
WHERE kind IN ('setting', 'stop_word')
{%- endmacro %}

{% macro duckdb__nb_settings(given) -%}
WITH _read_settings AS ({{ sqlnb.duckdb__read_settings(given) }})
SELECT *
FROM _read_settings
WHERE
  CASE
    WHEN models <> 1 THEN error('The first table is not one sqlnb model. Pass a table made by train or by export.')
    WHEN format_version > 2 THEN error('The model has a newer format than this SQL. Upgrade sqlnb.')
    WHEN levels > 1 THEN error('This SQL cannot score a model with a hierarchy. Use sqlnb restore.')
    WHEN multi_label = 1 THEN error('This SQL does not work with several labels per text. Use sqlnb restore.')
    WHEN NOT tokenizer IN ('words', 'symbols', 'sklearn', 'whitespace')
    THEN error('This SQL lacks the tokenizer ' || tokenizer || '. Upgrade sqlnb.')
    ELSE TRUE
  END
{%- endmacro %}

{% macro duckdb__nb_completeness(given) -%}
SELECT
  CASE
    WHEN models = 1 AND NOT has_all_rows THEN error('Some rows of the model are missing or repeated.') ELSE TRUE
  END AS is_whole
FROM (
  SELECT
    count(*) FILTER(WHERE name = 'format_version') AS models,
    count(*) FILTER(WHERE kind = 'class') BETWEEN 1 AND count(*) FILTER(WHERE kind = 'bias')
    AND coalesce(
      max(CASE WHEN name = 'model_rows' THEN value END) = count(*) FILTER(WHERE NOT kind IN ('setting', 'probe')), TRUE
    ) AS has_all_rows
  FROM {{ given.model }}
) AS extent
{%- endmacro %}

{% macro duckdb__nb_term_weights(given) -%}
SELECT term, node, lift, max(idf) OVER (PARTITION BY term) AS idf
FROM (
  SELECT
    term COLLATE "C" AS term, coalesce(class, 0) AS node, sum(CASE WHEN kind = 'lift' THEN value ELSE 0 END) AS lift,
    max(CASE WHEN kind = 'term' THEN value END) AS idf
  FROM {{ given.model }}
  WHERE kind IN ('term', 'lift')
  GROUP BY 1, 2
)
{%- endmacro %}

{% macro duckdb__string(given) -%}
'{{ given | replace("'", "''") }}'
{%- endmacro %}

{% macro duckdb__name(given) -%}
"{{ given | replace('"', '""') }}"
{%- endmacro %}
