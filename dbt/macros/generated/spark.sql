{# Do not edit: python -m sqlnb.pipeline.library writes this from sql/. 8c572aaac479dbd1 #}

{% macro spark__train(given) -%}
WITH _nb_examples AS (SELECT * FROM (
  SELECT
    CASE
      WHEN if((octet_length(CAST(text AS STRING)) > 64000000), raise_error('sqlnb: ' || 'A document is longer than the limit of 64 MB.'), false)
      THEN NULL
      ELSE CAST(text AS STRING)
    END AS text,
    label AS given_label, CAST(label AS STRING) AS label, CAST(1 AS DOUBLE) AS weight
  FROM (SELECT {{ given.text }} AS `text`, {{ given.label }} AS `label` FROM (SELECT * FROM {{ given.source }}) AS sqlnb_rows) AS arguments
  WHERE
    text IS NOT NULL
    AND NOT (
      label IS NULL
      OR (
        CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END = 'VARCHAR'
        OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE 'ENUM%'
      )
      AND regexp_like(CAST(label AS STRING), '^(?:' || '[\\s\\p{Z}]*' || ')\\z')
      OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END IN ('FLOAT', 'DOUBLE')
      AND CAST(label AS STRING) IN ('nan', 'NaN')
    )
) WHERE rand() >= 0),
_nb_leaves AS (SELECT * FROM (
  WITH _count_labels AS (
    SELECT MIN(given_label) AS label, label AS spelling, COUNT(*) AS documents FROM _nb_examples GROUP BY 2
  ),
  _count_sized AS (SELECT *, COUNT(*) OVER () AS classes, SUM(documents) OVER () AS size FROM _count_labels)
  SELECT
    CAST(ROW_NUMBER() OVER (ORDER BY CASE
      WHEN CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END = 'VARCHAR'
      OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE 'ENUM%'
      THEN CAST(label AS STRING)
    END ASC NULLS LAST, label ASC NULLS LAST) AS INT) AS class,
    label, spelling, documents
  FROM _count_sized
  WHERE
    CASE
      WHEN if((CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE '%]'
      OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE 'ARRAY%'), raise_error('sqlnb: ' || 'Training in SQL alone does not work with several labels per text. Use sqlnb train.'), false)
      THEN NULL
      ELSE TRUE
    END
    AND CASE
      WHEN if((classes >= 20 AND classes > CAST('0.9' AS DOUBLE) * size), raise_error('sqlnb: ' || 'Nearly every row has a label of its own. Is the label an id, or are the text and the label swapped?'), false)
      THEN NULL
      ELSE TRUE
    END
) WHERE rand() >= 0),
_nb_counts AS (SELECT * FROM (
  WITH _count_documents AS (
    SELECT ROW_NUMBER() OVER (ORDER BY MD5(text) ASC NULLS LAST, label ASC NULLS LAST) AS doc, * FROM _nb_examples
  ),
  _count_doc_terms AS (
    SELECT doc, term, COUNT(*) AS count
    FROM (
      SELECT
        doc,
        explode(transform(array({%- if given.tokenizer == 'words' %}
          {{ sqlnb.spark__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.spark__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.spark__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.spark__whitespace_tokens(given) }}
        {%- endif %}), _terms_tokens -> transform(array(CASE
          WHEN {{ given.stop_list }} IS NOT NULL
          THEN filter(_terms_tokens, (_terms_token, _terms_token_position) -> (NOT array_contains({{ given.stop_list }}, _terms_token)))
          ELSE _terms_tokens
        END), _terms_of_words -> CASE
          WHEN {{ given.max_ngrams }} > 1
          THEN concat(CASE
            WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE slice(_terms_of_words, 1, greatest(0 - 1 + 1, 0))
          END, flatten(transform(array_remove(sequence(GREATEST({{ given.min_ngrams }}, 2) - 1, {{ given.max_ngrams }}), GREATEST({{ given.min_ngrams }}, 2) - 1), (_ngrams_size, _ngrams_size_position) -> transform(slice(_terms_of_words, _ngrams_size, greatest(2147483646 - _ngrams_size + 1, 0)), (_ngrams_item, _ngrams_i) -> CASE
            WHEN _ngrams_size = 2
            THEN try_element_at(_terms_of_words, CAST((_ngrams_i + 1) AS INT)) || ' ' || _ngrams_item
            ELSE array_join(slice(_terms_of_words, (_ngrams_i + 1), greatest(((_ngrams_i + 1) + _ngrams_size - 1) - (_ngrams_i + 1) + 1, 0)), ' ')
          END))))
          ELSE _terms_of_words
        END)[0])[0]) AS term,
        1 AS count
      FROM _count_documents
    ) AS occurrences
    GROUP BY doc, term
  ),
  _count_scaled AS (
    SELECT term, label, SUM(weight * value) AS count, SUM(CAST(count AS DOUBLE)) AS occurrences, COUNT(*) AS documents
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
            SELECT term, SUM(CAST(count AS DOUBLE)) AS occurrences, COUNT(*) AS documents
            FROM _count_doc_terms
            GROUP BY term
          )
          SELECT *
          FROM (
            WITH _vocabulary_terms AS (
              SELECT term, SUM(occurrences) AS occurrences, CAST(SUM(documents) AS BIGINT) AS documents
              FROM _vocabulary_frequencies
              GROUP BY term
            ),
            _vocabulary_corpus AS (SELECT CAST(SUM(documents) AS DOUBLE) AS size FROM (
              SELECT
                label, COUNT(*) AS documents, SUM(weight) AS weight,
                COUNT(*) FILTER(WHERE
                  weight IS NULL OR weight < 0 OR NOT (abs(weight) < double('Infinity'))) AS bad_weights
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
      term, label, CAST(COUNT(*) AS DOUBLE) AS count, CAST(COUNT(*) AS DOUBLE) AS occurrences,
      CASE
        WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli')) THEN COUNT(*) ELSE CAST(NULL AS BIGINT)
      END AS documents
    FROM (
      SELECT
        label, weight,
        explode(transform(array(transform(array({%- if given.tokenizer == 'words' %}
          {{ sqlnb.spark__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.spark__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.spark__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.spark__whitespace_tokens(given) }}
        {%- endif %}), _terms_tokens -> transform(array(CASE
          WHEN {{ given.stop_list }} IS NOT NULL
          THEN filter(_terms_tokens, (_terms_token, _terms_token_position) -> (NOT array_contains({{ given.stop_list }}, _terms_token)))
          ELSE _terms_tokens
        END), _terms_of_words -> CASE
          WHEN {{ given.max_ngrams }} > 1
          THEN concat(CASE
            WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE slice(_terms_of_words, 1, greatest(0 - 1 + 1, 0))
          END, flatten(transform(array_remove(sequence(GREATEST({{ given.min_ngrams }}, 2) - 1, {{ given.max_ngrams }}), GREATEST({{ given.min_ngrams }}, 2) - 1), (_ngrams_size, _ngrams_size_position) -> transform(slice(_terms_of_words, _ngrams_size, greatest(2147483646 - _ngrams_size + 1, 0)), (_ngrams_item, _ngrams_i) -> CASE
            WHEN _ngrams_size = 2
            THEN try_element_at(_terms_of_words, CAST((_ngrams_i + 1) AS INT)) || ' ' || _ngrams_item
            ELSE array_join(slice(_terms_of_words, (_ngrams_i + 1), greatest(((_ngrams_i + 1) + _ngrams_size - 1) - (_ngrams_i + 1) + 1, 0)), ' ')
          END))))
          ELSE _terms_of_words
        END)[0])[0]), _counted_terms_terms -> CASE
          WHEN ('{{ given.weighting }}' = 'binary' OR '{{ given.variant }}' IN ('bernoulli'))
          THEN array_distinct(_counted_terms_terms)
          ELSE _counted_terms_terms
        END)[0]) AS term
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
) WHERE rand() >= 0),
_nb_vocabulary AS (SELECT * FROM (
  WITH _vocabulary_terms AS (
    SELECT term, SUM(occurrences) AS occurrences, CAST(SUM(documents) AS BIGINT) AS documents
    FROM _nb_counts
    GROUP BY term
  ),
  _vocabulary_corpus AS (SELECT CAST(SUM(documents) AS DOUBLE) AS size FROM _nb_leaves),
  _vocabulary_ranked AS (
    SELECT terms.*, LN((1 + size) / (1 + documents)) + 1 AS idf
    FROM _vocabulary_terms AS terms
    CROSS JOIN _vocabulary_corpus
  )
  SELECT term, occurrences, documents, idf
  FROM _vocabulary_ranked
) WHERE rand() >= 0),
_nb_nodes AS (SELECT * FROM (
  WITH _count_marked AS (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY term ORDER BY node ASC NULLS LAST) AS place FROM _nb_counts
  ),
  _count_totals AS (
    SELECT node, SUM(count) AS total, COUNT(*) FILTER(WHERE place = 1) AS terms FROM _count_marked GROUP BY node
  )
  SELECT
    class AS node, 0 AS parent, CAST(documents AS DOUBLE) AS weight, COALESCE(total, 0) AS total,
    CAST(documents AS DOUBLE) / SUM(documents) OVER () AS prior,
    GREATEST(COALESCE(SUM(terms) OVER (), 0), 1) AS vocabulary_size
  FROM _nb_leaves AS leaves
  LEFT JOIN _count_totals AS totals ON totals.node = leaves.class
) WHERE rand() >= 0),
_nb_weights AS ({%- if given.variant == 'multinomial' %}
  WITH _nb_node_weights AS (SELECT * FROM (
    SELECT
      node, parent, LN(prior) AS bias,
      LN(CAST('{{ given.alpha }}' AS DOUBLE) / (total + CAST('{{ given.alpha }}' AS DOUBLE) * vocabulary_size)) AS base,
      CAST(1 AS DOUBLE) AS scale
    FROM _nb_nodes
  ) WHERE rand() >= 0),
  _nb_term_weights AS (SELECT * FROM (
    SELECT term, node, parent, LN((count + CAST('{{ given.alpha }}' AS DOUBLE)) / CAST('{{ given.alpha }}' AS DOUBLE)) AS lift
    FROM _nb_counts
  ) WHERE rand() >= 0)
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS STRING) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN VALUES ('bias'), ('base'), ('scale') AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- elif given.variant == 'complement' %}
  WITH _nb_term_weights AS (SELECT * FROM (
    WITH _complement_families AS (SELECT term, parent, SUM(count) AS all_count FROM _nb_counts GROUP BY term, parent)
    SELECT
      term, node, parent,
      LN(
        (all_count + CAST('{{ given.alpha }}' AS DOUBLE)) / (GREATEST(all_count - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))
      ) AS lift
    FROM _nb_counts
    JOIN _complement_families USING (term, parent)
    UNION ALL
    SELECT term, NULL, parent, LN(CAST('{{ given.alpha }}' AS DOUBLE) / (all_count + CAST('{{ given.alpha }}' AS DOUBLE)))
    FROM _complement_families
  ) WHERE rand() >= 0),
  _nb_node_weights AS (SELECT * FROM (
    WITH _complement_bases AS (
      SELECT
        *,
        LN((
          SUM(total) OVER (PARTITION BY parent) - total + CAST('{{ given.alpha }}' AS DOUBLE) * vocabulary_size
        ) / CAST('{{ given.alpha }}' AS DOUBLE)) AS base
      FROM _nb_nodes
    ),
    _complement_lifts AS (SELECT node, parent, SUM(lift) AS lift FROM _nb_term_weights GROUP BY node, parent)
    SELECT bases.node, bases.parent, CAST(0 AS DOUBLE) AS bias, base, CAST(1 AS DOUBLE) AS scale
    FROM _complement_bases AS bases
    LEFT JOIN _complement_lifts AS own ON own.node = bases.node
    LEFT JOIN _complement_lifts AS shared ON shared.node IS NULL AND shared.parent = bases.parent
  ) WHERE rand() >= 0)
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS STRING) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN VALUES ('bias'), ('base'), ('scale') AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- elif given.variant == 'bernoulli' %}
  WITH _nb_node_weights AS (SELECT * FROM (
    WITH _bernoulli_absences AS (
      SELECT
        node,
        SUM(
          LN((GREATEST(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE)) / (weight + CAST('{{ given.alpha }}' AS DOUBLE)))
        ) AS change
      FROM _nb_counts
      JOIN _nb_nodes USING (node)
      GROUP BY node
    )
    SELECT
      node, parent,
      LN(prior) + vocabulary_size * LN(
        (weight + CAST('{{ given.alpha }}' AS DOUBLE)) / (weight + 2 * CAST('{{ given.alpha }}' AS DOUBLE))
      ) + COALESCE(change, 0) AS bias,
      LN(CAST('{{ given.alpha }}' AS DOUBLE) / (weight + CAST('{{ given.alpha }}' AS DOUBLE))) AS base,
      CAST(1 AS DOUBLE) AS scale
    FROM _nb_nodes
    LEFT JOIN _bernoulli_absences USING (node)
  ) WHERE rand() >= 0),
  _nb_term_weights AS (SELECT * FROM (
    SELECT
      term, node, parent,
      LN(
        (count + CAST('{{ given.alpha }}' AS DOUBLE)) / (GREATEST(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))
      ) - base AS lift
    FROM _nb_counts
    JOIN _nb_nodes USING (node, parent)
    JOIN _nb_node_weights USING (node, parent)
  ) WHERE rand() >= 0)
  SELECT *
  FROM (
    SELECT
      kind, CAST(NULL AS STRING) AS term, node AS class, parent,
      CASE kind WHEN 'bias' THEN bias WHEN 'base' THEN base ELSE scale END AS value
    FROM _nb_node_weights
    CROSS JOIN VALUES ('bias'), ('base'), ('scale') AS kinds(kind)
    UNION ALL
    SELECT 'lift', term, node, parent, lift
    FROM _nb_term_weights
  ) AS sqlnb_rows
{%- endif %}),
_nb_held AS (SELECT * FROM (
  WITH _held_out_numbered AS (
    SELECT
      ROW_NUMBER() OVER (ORDER BY draw ASC NULLS LAST, class ASC NULLS LAST) AS doc,
      text, class AS node, weight, classes,
      SUM(octet_length(text)) OVER (ORDER BY draw ASC, class ASC) AS bytes
    FROM (
      WITH _drawn_draws AS (
        SELECT DISTINCT MD5(text) AS draw
        FROM _nb_examples
        WHERE octet_length(text) < 100000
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
) WHERE rand() >= 0),
_nb_cells AS (SELECT * FROM (
  WITH _held_out_doc_terms AS (
    SELECT doc, term, COUNT(*) AS count
    FROM (
      SELECT
        doc,
        explode(transform(array({%- if given.tokenizer == 'words' %}
          {{ sqlnb.spark__words_tokens(given) }}
        {%- elif given.tokenizer == 'symbols' %}
          {{ sqlnb.spark__symbols_tokens(given) }}
        {%- elif given.tokenizer == 'sklearn' %}
          {{ sqlnb.spark__sklearn_tokens(given) }}
        {%- elif given.tokenizer == 'whitespace' %}
          {{ sqlnb.spark__whitespace_tokens(given) }}
        {%- endif %}), _terms_tokens -> transform(array(CASE
          WHEN {{ given.stop_list }} IS NOT NULL
          THEN filter(_terms_tokens, (_terms_token, _terms_token_position) -> (NOT array_contains({{ given.stop_list }}, _terms_token)))
          ELSE _terms_tokens
        END), _terms_of_words -> CASE
          WHEN {{ given.max_ngrams }} > 1
          THEN concat(CASE
            WHEN ({{ given.min_ngrams }} = 1) THEN _terms_of_words ELSE slice(_terms_of_words, 1, greatest(0 - 1 + 1, 0))
          END, flatten(transform(array_remove(sequence(GREATEST({{ given.min_ngrams }}, 2) - 1, {{ given.max_ngrams }}), GREATEST({{ given.min_ngrams }}, 2) - 1), (_ngrams_size, _ngrams_size_position) -> transform(slice(_terms_of_words, _ngrams_size, greatest(2147483646 - _ngrams_size + 1, 0)), (_ngrams_item, _ngrams_i) -> CASE
            WHEN _ngrams_size = 2
            THEN try_element_at(_terms_of_words, CAST((_ngrams_i + 1) AS INT)) || ' ' || _ngrams_item
            ELSE array_join(slice(_terms_of_words, (_ngrams_i + 1), greatest(((_ngrams_i + 1) + _ngrams_size - 1) - (_ngrams_i + 1) + 1, 0)), ' ')
          END))))
          ELSE _terms_of_words
        END)[0])[0]) AS term,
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
  _held_out_rests AS (SELECT *, GREATEST(full_count - value * held_weight, 0) AS count FROM _held_out_joined)
  SELECT *, SUM(count) OVER (PARTITION BY doc, term) AS all_count
  FROM _held_out_rests
) WHERE rand() >= 0),
_nb_remaining AS (SELECT * FROM (
  WITH _held_out_sizes AS (
    SELECT
      doc, MIN(node) AS own, MIN(held_weight) AS copies, SUM(value) AS length,
      COALESCE(SUM(value) FILTER(WHERE all_count > 1e-9), 0) AS known_terms,
      COUNT(*) FILTER(WHERE all_count <= 1e-9) AS dropped_terms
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
    *, SUM(total) OVER (PARTITION BY doc) AS family_total,
    CASE
      WHEN ('{{ given.variant }}' IN ('multinomial', 'bernoulli')) THEN LN(weight / SUM(weight) OVER (PARTITION BY doc))
      ELSE 0
    END AS log_prior
  FROM _held_out_rests
  WHERE weight > 0
) WHERE rand() >= 0),
_nb_scores AS ({%- if given.variant == 'multinomial' %}
  WITH _multinomial_lifts AS (
    SELECT doc, node, array(SUM(value * LN(1 + count / CAST('{{ given.alpha }}' AS DOUBLE)))) AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * LN(alpha / (total + alpha * vocabulary_size)) + COALESCE(try_element_at(lifts.lifts, CAST(position AS INT)), 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _multinomial_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS `position`, CAST('{{ given.alpha }}' AS DOUBLE) AS `alpha`) AS alphas
{%- elif given.variant == 'complement' %}
  WITH _complement_lifts AS (
    SELECT
      doc, node,
      array(SUM(value * LN(1 + count / (GREATEST(all_count - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))))) AS lifts
    FROM _nb_cells
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + known_terms * LN(GREATEST(family_total - total, 0) / alpha + vocabulary_size) + COALESCE(try_element_at(lifts.lifts, CAST(position AS INT)), 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _complement_lifts AS lifts USING (doc, node)
  CROSS JOIN (SELECT 1 AS `position`, CAST('{{ given.alpha }}' AS DOUBLE) AS `alpha`) AS alphas
{%- elif given.variant == 'bernoulli' %}
  WITH _bernoulli_histogram AS (SELECT node, count, COUNT(*) AS terms FROM _nb_counts GROUP BY node, count),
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
      array(SUM(
        terms * LN((GREATEST(weight - count, 0) + CAST('{{ given.alpha }}' AS DOUBLE)) / (weight + CAST('{{ given.alpha }}' AS DOUBLE)))
      )) AS changes
    FROM _bernoulli_sizes
    JOIN _bernoulli_histogram USING (node)
    GROUP BY node, weight
  ),
  _bernoulli_lifts AS (
    SELECT
      doc, node,
      array(SUM(LN(
        (1 + count / CAST('{{ given.alpha }}' AS DOUBLE)) * (rest + CAST('{{ given.alpha }}' AS DOUBLE)) / (GREATEST(rest - full_count, 0) + CAST('{{ given.alpha }}' AS DOUBLE))
      ))) AS lifts
    FROM (
      SELECT cells.*, weight - held_weight AS rest
      FROM _nb_cells AS cells
      JOIN _nb_nodes AS nodes ON nodes.node = cells.node
    ) AS sqlnb_rows
    GROUP BY doc, node
  )
  SELECT
    doc, position, known_terms, node, parent,
    log_prior + vocabulary_size * LN((weight + alpha) / (weight + 2 * alpha)) + COALESCE(try_element_at(changes, CAST(position AS INT)), 0) + known_terms * LN(alpha / (weight + alpha)) + COALESCE(try_element_at(lifts.lifts, CAST(position AS INT)), 0) AS log_score
  FROM _nb_remaining
  LEFT JOIN _bernoulli_lifts AS lifts USING (doc, node)
  LEFT JOIN _bernoulli_absences USING (node, weight)
  CROSS JOIN (SELECT 1 AS `position`, CAST('{{ given.alpha }}' AS DOUBLE) AS `alpha`) AS alphas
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
    _calibrate_grid AS (SELECT explode(array_remove(sequence(-40 - 1, 16), -40 - 1)) AS step),
    _calibrate_tried AS (
      SELECT *, usual_margin * POWER(2, CAST(step AS DOUBLE) / 8) AS temperature
      FROM _calibrate_sized
      CROSS JOIN _calibrate_grid
      WHERE usual_margin > 1e-9
    ),
    _calibrate_misses AS (
      SELECT
        MIN(temperature) AS temperature, step,
        1 / SUM(EXP(((-gap) - 0) * (1 / temperature))) - CAST(MAX(CASE WHEN place = 1 AND is_right THEN size ELSE 0 END) + 1 AS DOUBLE) / (MAX(size) + 2) AS miss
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
    CROSS JOIN VALUES ('temperature'), ('length_power'), ('is_calibrated') AS names(name)
  ) AS sqlnb_rows
  WHERE {{ given.calibrate }}
)
SELECT *
FROM (
  WITH _train_classes AS (SELECT class, label, documents, documents AS weight FROM _nb_leaves),
  _train_sizes AS (SELECT COUNT(*) AS terms, COUNT(DISTINCT node) AS classes FROM _nb_counts),
  _train_settings AS (
    SELECT name, text, value
    FROM (
      SELECT name, CAST(text AS STRING) AS text, CAST(value AS DOUBLE) AS value
      FROM VALUES
        ('variant', '{{ given.variant }}', NULL), ('alpha', NULL, CAST('{{ given.alpha }}' AS DOUBLE)), ('norm', NULL, 0),
        ('cost', NULL, CAST('1.0' AS DOUBLE)), ('tokenizer', '{{ given.tokenizer }}', NULL), ('tokenizer_version', NULL, 2),
        ('unknown', 'ignore', NULL), ('ngrams', NULL, {{ given.min_ngrams }}), ('ngrams', NULL, {{ given.max_ngrams }}),
        ('markers', NULL, 0), ('min_df', '1', NULL), ('max_df', '1.0', NULL), ('weighting', '{{ given.weighting }}', NULL),
        ('sublinear_tf', NULL, 0), ('label_column', {{ given.label_name }}, 1),
        ('text_column', {{ given.text_name }}, 1) AS listed(name, text, value)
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
        WHEN if((terms = 0), raise_error('sqlnb: ' || 'There is nothing to train on: no row has both a label and a text with a term.'), false)
        THEN NULL
        WHEN if((classes > 50000), raise_error('sqlnb: ' || 'The labels are too many to be classes. Check the label column.'), false)
        THEN NULL
        ELSE 2
      END
    FROM _train_sizes
  )
  SELECT
    kind, name, term, class, parent, label, text,
    CASE WHEN name = 'model_rows' THEN CAST(COUNT(NULLIF(kind, 'setting')) OVER () AS DOUBLE) ELSE value END AS value,
    documents, occurrences
  FROM (
    SELECT
      'class' AS kind, CAST(NULL AS STRING) AS name, CAST(NULL AS STRING) AS term, class, CAST(NULL AS INT) AS parent,
      label, CAST(NULL AS STRING) AS text, CAST(weight AS DOUBLE) AS value, CAST(documents AS BIGINT) AS documents,
      CAST(NULL AS DOUBLE) AS occurrences
    FROM _train_classes
    UNION ALL
    SELECT 'setting', name, NULL, NULL, NULL, NULL, text, value, NULL, NULL
    FROM _train_settings
    UNION ALL
    SELECT 'stop_word', NULL, term, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM (SELECT explode({{ given.stop_list }}) AS `term`) AS stop_words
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

{% macro spark__predict(given) -%}
WITH _nb_settings AS (SELECT * FROM ({{ sqlnb.spark__nb_settings(given) }}) WHERE rand() >= 0),
_nb_completeness AS ({{ sqlnb.spark__nb_completeness(given) }}),
_nb_leaves AS (SELECT * FROM (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class') WHERE rand() >= 0),
_nb_thresholds AS (
  SELECT * FROM (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold') WHERE rand() >= 0
),
_nb_node_weights AS (SELECT * FROM (
  SELECT
    class AS node, MAX(CASE WHEN kind = 'bias' THEN value END) AS bias,
    MAX(CASE WHEN kind = 'base' THEN value END) AS base, MAX(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
) WHERE rand() >= 0),
_nb_term_weights AS (SELECT * FROM ({{ sqlnb.spark__nb_term_weights(given) }}) WHERE rand() >= 0)
SELECT *
FROM (
  WITH _predict_texts AS (
    SELECT
      CASE
        WHEN if((octet_length(CAST({{ given.text }} AS STRING)) > 64000000), raise_error('sqlnb: ' || 'A document is longer than the limit of 64 MB.'), false)
        THEN NULL
        ELSE CAST({{ given.text }} AS STRING)
      END AS text
    FROM (SELECT * FROM {{ given.source }}) AS source
  ),
  _nb_documents AS (
    SELECT MD5(text) AS doc, MIN(text) AS text, CAST(NULL AS INT) AS actual
    FROM _predict_texts
    WHERE text IS NOT NULL
    GROUP BY 1
  ),
  _predict_predictions AS (
    SELECT
      doc AS sqlnb_doc,
      CASE
        WHEN (
          COALESCE(CAST({{ given.min_probability }} AS DOUBLE), threshold) IS NULL
          OR known_terms > 0
          AND probability >= COALESCE(CAST({{ given.min_probability }} AS DOUBLE), threshold)
        ) THEN label
        ELSE {{ given.otherwise }}
      END AS sqlnb_label,
      probability AS sqlnb_probability, margin AS sqlnb_margin, CAST(known_terms AS BIGINT) AS sqlnb_known_terms
    FROM (
      WITH _decisions_class_odds AS ({{ sqlnb.spark__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.spark__decisions_sums(given) }})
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

{% macro spark__evaluate(given) -%}
WITH _nb_settings AS (SELECT * FROM ({{ sqlnb.spark__nb_settings(given) }}) WHERE rand() >= 0),
_nb_completeness AS ({{ sqlnb.spark__nb_completeness(given) }}),
_nb_leaves AS (SELECT * FROM (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class') WHERE rand() >= 0),
_nb_thresholds AS (
  SELECT * FROM (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold') WHERE rand() >= 0
),
_nb_node_weights AS (SELECT * FROM (
  SELECT
    class AS node, MAX(CASE WHEN kind = 'bias' THEN value END) AS bias,
    MAX(CASE WHEN kind = 'base' THEN value END) AS base, MAX(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
) WHERE rand() >= 0),
_nb_term_weights AS (SELECT * FROM ({{ sqlnb.spark__nb_term_weights(given) }}) WHERE rand() >= 0)
SELECT *
FROM (
  WITH _evaluate_examples AS (
    SELECT
      CASE
        WHEN if((octet_length(CAST(text AS STRING)) > 64000000), raise_error('sqlnb: ' || 'A document is longer than the limit of 64 MB.'), false)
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
          CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END = 'VARCHAR'
          OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE 'ENUM%'
        )
        AND regexp_like(CAST(label AS STRING), '^(?:' || '[\\s\\p{Z}]*' || ')\\z')
        OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END IN ('FLOAT', 'DOUBLE')
        AND CAST(label AS STRING) IN ('nan', 'NaN')
      )
      AND CASE
        WHEN if((CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE '%]'
        OR CASE WHEN typeof(label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(label)) END LIKE 'ARRAY%'), raise_error('sqlnb: ' || 'The label column holds several labels per text, and the model was trained on one. Choose one for each.'), false)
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
        WHEN CASE WHEN typeof(classes.label) RLIKE '^(string|varchar|char)' THEN 'VARCHAR' ELSE upper(typeof(classes.label)) END = 'VARCHAR'
        THEN CAST(given AS STRING) = CAST(classes.label AS STRING)
        ELSE regexp_replace(LOWER(CAST(given AS STRING)), '\\.0+\\z', '') = regexp_replace(LOWER(CAST(classes.label AS STRING)), '\\.0+\\z', '')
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
    WITH _decisions_class_odds AS ({{ sqlnb.spark__decisions_class_odds(given) }}), _decisions_sums AS ({{ sqlnb.spark__decisions_sums(given) }})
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
          SELECT COUNT(*) AS size, ABS(SUM(probability - CAST(class = actual AS INT))) AS miss
          FROM _evaluate_decisions
          GROUP BY CEIL(15 * probability)
        )
        SELECT SUM(miss) / SUM(size)
        FROM _calibration_error_bins
      ) AS ece
  )
  SELECT
    accuracy, macro_f1, ece,
    transform(array((
      POWER(((-1) * CAST(1.959963984540054 AS DOUBLE)), 2) / CAST(documents AS DOUBLE)
    )), _bound_pull -> GREATEST(
      0,
      LEAST(
        (accuracy + _bound_pull / 2 + (((-1) * CAST(1.959963984540054 AS DOUBLE)) * SQRT(
          (accuracy * (1 - accuracy) + _bound_pull / 4) / CAST(documents AS DOUBLE)
        ))) / (1 + _bound_pull),
        1
      )
    ))[0] AS accuracy_low,
    transform(array((
      POWER((1 * CAST(1.959963984540054 AS DOUBLE)), 2) / CAST(documents AS DOUBLE)
    )), _bound_pull -> GREATEST(
      0,
      LEAST(
        (accuracy + _bound_pull / 2 + ((1 * CAST(1.959963984540054 AS DOUBLE)) * SQRT(
          (accuracy * (1 - accuracy) + _bound_pull / 4) / CAST(documents AS DOUBLE)
        ))) / (1 + _bound_pull),
        1
      )
    ))[0] AS accuracy_high,
    documents
  FROM _evaluate_errors
  CROSS JOIN _nb_completeness
  LEFT JOIN (
    SELECT
      part, SUM(hits) / SUM(support) AS accuracy, AVG(f1) AS macro_f1,
      2 * SUM(hits) / SUM(support + predicted) AS micro_f1, CAST(SUM(support) AS BIGINT) AS documents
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
          part, class, CAST(SUM(support) AS BIGINT) AS support, CAST(SUM(predicted) AS BIGINT) AS predicted,
          CAST(SUM(hits) AS DOUBLE) AS hits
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
      WHEN if((documents IS NULL), raise_error('sqlnb: ' || 'No row has both a label and a text.'), false) THEN NULL
      ELSE is_whole
    END
) AS sqlnb_rows
{%- endmacro %}

{% macro spark__check(given) -%}
WITH _nb_settings AS ({{ sqlnb.spark__nb_settings(given) }}), _nb_completeness AS ({{ sqlnb.spark__nb_completeness(given) }}),
_nb_leaves AS (SELECT * FROM (SELECT class, label, documents FROM {{ given.model }} WHERE kind = 'class') WHERE rand() >= 0),
_nb_thresholds AS (
  SELECT * FROM (SELECT class, value AS threshold FROM {{ given.model }} WHERE kind = 'threshold') WHERE rand() >= 0
),
_nb_node_weights AS (SELECT * FROM (
  SELECT
    class AS node, MAX(CASE WHEN kind = 'bias' THEN value END) AS bias,
    MAX(CASE WHEN kind = 'base' THEN value END) AS base, MAX(CASE WHEN kind = 'scale' THEN value END) AS scale
  FROM {{ given.model }}
  WHERE kind IN ('bias', 'base', 'scale')
  GROUP BY class
) WHERE rand() >= 0),
_nb_term_weights AS (SELECT * FROM ({{ sqlnb.spark__nb_term_weights(given) }}) WHERE rand() >= 0)
SELECT *
FROM (
  WITH _check_probes AS (SELECT name, text, class, value FROM {{ given.model }} WHERE kind = 'probe'),
  _nb_documents AS (
    SELECT name AS doc, MIN(text) AS text, CAST(NULL AS INT) AS actual FROM _check_probes GROUP BY name
  ),
  _check_misses AS (
    SELECT name, COALESCE(ABS(log_score - value) / GREATEST(ABS(value), 1), 1) AS miss
    FROM _check_probes AS probes
    LEFT JOIN (
      WITH _scores_terms AS ({{ sqlnb.spark__scores_terms(given) }}),
      _scores_sums AS (SELECT * FROM (
        SELECT
          doc, node, SUM(value * lift) AS lift, SUM(value) AS total, SQRT(SUM(value * value)) AS length,
          SUM(known) AS known_terms
        FROM _scores_terms
        GROUP BY doc, node
      ) WHERE rand() >= 0)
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
      WHEN if((COUNT(*) = 0), raise_error('sqlnb: ' || 'The model has no probes. Only export writes them.'), false)
      THEN NULL
      ELSE MAX(miss) < 1e-9
    END AS passed,
    COUNT(DISTINCT name) AS probes, MAX(miss) AS largest_error,
    MIN(CASE WHEN miss >= 1e-9 THEN name END) AS failed_probe
  FROM _check_misses
) AS sqlnb_rows
{%- endmacro %}

{% macro spark__fold(given) -%}
REPLACE(
  REPLACE(
    LOWER(REPLACE(
      CASE
        WHEN regexp_like({{ given.text }}, '[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\x{1F004}-\\x{1F3FA}\\x{1F400}-\\x{1FAFF}]')
        THEN if(REPLACE(
          regexp_replace(CASE
            WHEN regexp_like({{ given.text }}, '[\\uFF01-\\uFFE6]')
            THEN TRANSLATE(
              {{ given.text }},
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&\'()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE {{ given.text }}
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ) IS NULL, NULL, java_method('com.ibm.icu.text.Normalizer', 'compose', REPLACE(
          regexp_replace(CASE
            WHEN regexp_like({{ given.text }}, '[\\uFF01-\\uFFE6]')
            THEN TRANSLATE(
              {{ given.text }},
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&\'()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE {{ given.text }}
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ), false))
        ELSE {{ given.text }}
      END,
      'İ', 'i'
    )),
    'ς', 'σ'
  ),
  'ß', 'ss'
)
{%- endmacro %}

{% macro spark__lines(given) -%}
split(CAST({{ given.text }} AS STRING), '
')
{%- endmacro %}

{% macro spark__words_tokens(given) -%}
CASE
  WHEN octet_length(text) = LENGTH(text) THEN regexp_extract_all(LOWER(text), '\\w\\w+', 0)
  ELSE flatten(transform(split(regexp_replace((' ' || regexp_replace(REPLACE(
    REPLACE(
      LOWER(REPLACE(
        CASE
          WHEN regexp_like(text, '[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\uFF01-\\uFF0F\\uFF1A-\\uFF20\\x{1F004}-\\x{1F3FA}\\x{1F400}-\\x{1FAFF}]')
          THEN if(REPLACE(
            regexp_replace(CASE
              WHEN regexp_like(text, '[０-ￜ]')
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
          ) IS NULL, NULL, java_method('com.ibm.icu.text.Normalizer', 'compose', REPLACE(
            regexp_replace(CASE
              WHEN regexp_like(text, '[０-ￜ]')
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
          ), false))
          ELSE text
        END,
        'İ', 'i'
      )),
      'ς', 'σ'
    ),
    'ß', 'ss'
  ), '[ก-\\u0E3Aเ-\\u0E4Eກ-\\u0ECDໜ-ໟက-ဿၐ-\\u108Fក-\\u17D3々-〇ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㄱ-ㆎㇰ-ㇿ㐀-䶿一-鿿가-힣豈-\\uFAFFｦ-ﾟ𠀀-\\x{323AF}]+|[\\x{1F1E6}-\\x{1F1FF}]{2}|\\d[\\u20E3]|[\\u00A9\\u00AE\\u203C\\u2049\\u2122ℹ\\u2194-\\u2199\\u21A9-\\u21AA\\u231A-\\u231B\\u2328\\u23CF\\u23E9-\\u23FA\\u24C2\\u25AA-\\u25AB\\u25B6\\u25C0\\u25FB-\\u25FE\\u2600-\\u27BF\\u2934-\\u2935\\u2B05-\\u2B07\\u2B1B-\\u2B1C\\u2B50\\u2B55\\u3030\\u303D\\u3297\\u3299\\x{1F004}-\\x{1FAFF}]', 'X$0X ')), '[^\\p{L}\\p{N}\\p{M}_ ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\\x{1FAFF}]+\\p{M}*| \\p{M}+', ' '), 'X'), (_words_part, _words_i) -> CASE
    WHEN (_words_i + 1) % 2 = 1
    THEN filter(split(_words_part, ' '), (_split_piece, _split_piece_position) -> (LENGTH(_split_piece) > 1))
    WHEN regexp_like(_words_part, '^[0-9\\x{1F1E6}-\\x{1F1FF}]') THEN array(_words_part)
    ELSE transform(array(split(_words_part, '')), _ngrams_items -> concat(_ngrams_items, transform(slice(_ngrams_items, 2, greatest(2147483646 - 2 + 1, 0)), (_ngrams_item, _ngrams_i) -> concat_ws('', try_element_at(_ngrams_items, CAST(((_ngrams_i + 1) + 0) AS INT)), _ngrams_item))))[0]
  END))
END
{%- endmacro %}

{% macro spark__symbols_tokens(given) -%}
flatten(transform(split(regexp_replace((' ' || regexp_replace(REPLACE(
  REPLACE(
    LOWER(REPLACE(
      CASE
        WHEN regexp_like(text, '[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\x{1F004}-\\x{1F3FA}\\x{1F400}-\\x{1FAFF}]')
        THEN if(REPLACE(
          regexp_replace(CASE
            WHEN regexp_like(text, '[\\uFF01-\\uFFE6]')
            THEN TRANSLATE(
              text,
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&\'()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE text
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ) IS NULL, NULL, java_method('com.ibm.icu.text.Normalizer', 'compose', REPLACE(
          regexp_replace(CASE
            WHEN regexp_like(text, '[\\uFF01-\\uFFE6]')
            THEN TRANSLATE(
              text,
              'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ０１２３４５６７８９＿ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟﾡﾢﾣﾤﾥﾦﾧﾨﾩﾪﾫﾬﾭﾮﾯﾰﾱﾲﾳﾴﾵﾶﾷﾸﾹﾺﾻﾼﾽﾾￂￃￄￅￆￇￊￋￌￍￎￏￒￓￔￕￖￗￚￛￜ！＂＃＄％＆＇（）＊＋，－．／：；＜＝＞？＠［＼］＾｀｛｜｝～｟｠｡｢｣､･￠￡￥￦',
              'abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz0123456789_ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚ㄱㄲㄳㄴㄵㄶㄷㄸㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅃㅄㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ!"#$%&\'()*+,-./:;<=>?@[\\]^`{|}~⦅⦆。「」、・¢£¥₩'
            )
            ELSE text
          END, '[\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{180B}-\\x{180F}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0100}-\\x{E01EF}🏻-🏿]', ''),
          '\u0000', ' '
        ), false))
        ELSE text
      END,
      'İ', 'i'
    )),
    'ς', 'σ'
  ),
  'ß', 'ss'
), '[ก-\\u0E3Aเ-\\u0E4Eກ-\\u0ECDໜ-ໟက-ဿၐ-\\u108Fក-\\u17D3々-〇ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㄱ-ㆎㇰ-ㇿ㐀-䶿一-鿿가-힣豈-\\uFAFFｦ-ﾟ𠀀-\\x{323AF}]+|[\\x{1F1E6}-\\x{1F1FF}]{2}|\\d[\\u20E3]|[\\u00A9\\u00AE\\u203C\\u2049\\u2122ℹ\\u2194-\\u2199\\u21A9-\\u21AA\\u231A-\\u231B\\u2328\\u23CF\\u23E9-\\u23FA\\u24C2\\u25AA-\\u25AB\\u25B6\\u25C0\\u25FB-\\u25FE\\u2600-\\u27BF\\u2934-\\u2935\\u2B05-\\u2B07\\u2B1B-\\u2B1C\\u2B50\\u2B55\\u3030\\u303D\\u3297\\u3299\\x{1F004}-\\x{1FAFF}]|[^_\\P{P}]|\\p{S}', 'X$0X ')), '[^\\p{L}\\p{N}\\p{M}_ ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}©®‼⁉™ℹ↔-↙↩↪⌚⌛⌨⏏⏩-⏺Ⓜ▪▫▶◀◻-◾☀-➿⤴⤵⬅-⬇⬛⬜⭐⭕〰〽㊗㊙🀄-\\x{1FAFF}\\p{P}\\p{S}]+\\p{M}*| \\p{M}+', ' '), 'X'), (_words_part, _words_i) -> CASE
  WHEN (_words_i + 1) % 2 = 1
  THEN filter(split(_words_part, ' '), (_split_piece, _split_piece_position) -> (LENGTH(_split_piece) > 0))
  WHEN regexp_like(_words_part, '^[0-9\\x{1F1E6}-\\x{1F1FF}]') THEN array(_words_part)
  ELSE transform(array(split(_words_part, '')), _ngrams_items -> concat(_ngrams_items, transform(slice(_ngrams_items, 2, greatest(2147483646 - 2 + 1, 0)), (_ngrams_item, _ngrams_i) -> concat_ws('', try_element_at(_ngrams_items, CAST(((_ngrams_i + 1) + 0) AS INT)), _ngrams_item))))[0]
END))
{%- endmacro %}

{% macro spark__sklearn_tokens(given) -%}
filter(regexp_extract_all(LOWER(REPLACE(
  CASE
    WHEN CONTAINS(text, 'Σ')
    THEN regexp_replace(text, '([\\p{Lu}\\p{Ll}\\p{Lt}][\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*)Σ([\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*(?:[^\\p{Lu}\\p{Ll}\\p{Lt}\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]|\\z))', '$1ς$2')
    ELSE text
  END,
  'İ', 'i̇'
)), '[\\p{L}\\p{N}_]{2,}', 0), (_tokens_token, _tokens_token_position) -> (_tokens_token <> ''))
{%- endmacro %}

{% macro spark__whitespace_tokens(given) -%}
filter(regexp_extract_all(LOWER(REPLACE(
  CASE
    WHEN CONTAINS(text, 'Σ')
    THEN regexp_replace(text, '([\\p{Lu}\\p{Ll}\\p{Lt}][\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*)Σ([\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]*(?:[^\\p{Lu}\\p{Ll}\\p{Lt}\\p{Mn}\\p{Me}\\p{Cf}\\p{Lm}\\p{Sk}\\x27.:·‘’]|\\z))', '$1ς$2')
    ELSE text
  END,
  'İ', 'i̇'
)), '[^\\t-\\r\\x1c-\\x1f\\x85\\p{Z}]+', 0), (_tokens_token, _tokens_token_position) -> (_tokens_token <> ''))
{%- endmacro %}

{% macro spark__words_1_tokens(given) -%}
flatten(transform(split(regexp_replace((' ' || regexp_replace(REPLACE(
  LOWER(REPLACE(
    CASE
      WHEN regexp_like(text, '[^\\u0000-\\u00AC\\u00AE-\\u02FFΆΈ-ҁ\\u05D0-\\u05EA\\u0606-\\u060F\\u061D-\\u064A\\u0679-\\u06D3\\u0900-\\u093Bऽ-ॐॠ-ॿḀ-ỿ\\u2010-\\u2027\\u2030-\\u205E\\u20A0-\\u20BF\\u2122\\u2190-\\u2328\\u2500-\\u27BF\\u3000-\\u3020ぁ-ゖァ-ヿ一-鿿가-힣\\uFF01-\\uFF0F\\uFF1A-\\uFF20\\x{1F004}-\\x{1F3FA}\\x{1F400}-\\x{1FAFF}]')
      THEN if(REPLACE(text, '\u0000', ' ') IS NULL, NULL, java_method('com.ibm.icu.text.Normalizer', 'compose', REPLACE(text, '\u0000', ' '), false))
      ELSE text
    END,
    'İ', 'i'
  )),
  'ς', 'σ'
), '[ก-\\u0E3Aเ-\\u0E4Eກ-\\u0ECDໜ-ໟက-ဿၐ-\\u108Fក-\\u17D3々-〇ぁ-\\u309Aゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-䶿一-鿿豈-\\uFAFFｦ-ﾟ𠀀-\\x{323AF}]+', 'X$0X ')), '[^\\p{L}\\p{N}\\p{M}_ ก-\\x{E3A}เ-\\x{E4E}ກ-\\x{ECD}ໜ-ໟက-ဿၐ-\\x{108F}ក-\\x{17D3}々-〇ぁ-\\x{309A}ゝ-ゟァ-ヺー-ヿㇰ-ㇿ㐀-\\x{4DBF}一-\\x{9FFF}\\x{F900}-\\x{FAFF}ｦ-ﾟ𠀀-\\x{323AF}]+\\p{M}*| \\p{M}+', ' '), 'X'), (_words_part, _words_i) -> CASE
  WHEN (_words_i + 1) % 2 = 1
  THEN filter(split(_words_part, ' '), (_split_piece, _split_piece_position) -> (LENGTH(_split_piece) > 1))
  WHEN regexp_like(_words_part, '^[0-9\\x{1F1E6}-\\x{1F1FF}]') THEN array(_words_part)
  ELSE transform(array(split(_words_part, '')), _ngrams_items -> concat(_ngrams_items, transform(slice(_ngrams_items, 2, greatest(2147483646 - 2 + 1, 0)), (_ngrams_item, _ngrams_i) -> concat_ws('', try_element_at(_ngrams_items, CAST(((_ngrams_i + 1) + 0) AS INT)), _ngrams_item))))[0]
END))
{%- endmacro %}

{% macro spark__scores_terms(given) -%}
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
    SELECT
      doc,
      explode(transform(array(COALESCE(
        NULL,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words'
          THEN {{ sqlnb.spark__words_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'symbols'
          THEN {{ sqlnb.spark__symbols_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'sklearn'
          THEN {{ sqlnb.spark__sklearn_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'whitespace'
          THEN {{ sqlnb.spark__whitespace_tokens(given) }}
        END,
        CASE
          WHEN CASE WHEN tokenizer = 'words' AND tokenizer_version = 1 THEN 'words_1' ELSE tokenizer END = 'words_1'
          THEN {{ sqlnb.spark__words_1_tokens(given) }}
        END
      )), _terms_tokens -> transform(array(CASE
        WHEN stop_list IS NOT NULL
        THEN filter(_terms_tokens, (_terms_token, _terms_token_position) -> (NOT array_contains(stop_list, _terms_token)))
        ELSE _terms_tokens
      END), _terms_of_kept -> transform(array(CASE
        WHEN max_ngrams > 1
        THEN CASE
          WHEN (markers = 1)
          THEN concat(CASE WHEN (min_ngrams = 1) THEN _terms_of_kept END, transform(array(CASE
            WHEN array_size(_terms_of_kept) > 0 THEN concat(concat(array('START'), _terms_of_kept), array('END'))
            ELSE _terms_of_kept
          END), _ngrams_items -> concat(slice(_ngrams_items, 1, greatest(0 - 1 + 1, 0)), flatten(transform(array_remove(sequence(GREATEST(min_ngrams, 2) - 1, max_ngrams), GREATEST(min_ngrams, 2) - 1), (_ngrams_size, _ngrams_size_position) -> transform(slice(_ngrams_items, _ngrams_size, greatest(2147483646 - _ngrams_size + 1, 0)), (_ngrams_item, _ngrams_i) -> CASE
            WHEN _ngrams_size = 2
            THEN try_element_at(_ngrams_items, CAST((_ngrams_i + 1) AS INT)) || ' ' || _ngrams_item
            ELSE array_join(slice(_ngrams_items, (_ngrams_i + 1), greatest(((_ngrams_i + 1) + _ngrams_size - 1) - (_ngrams_i + 1) + 1, 0)), ' ')
          END)))))[0])
          ELSE concat(CASE
            WHEN (min_ngrams = 1) THEN _terms_of_kept ELSE slice(_terms_of_kept, 1, greatest(0 - 1 + 1, 0))
          END, flatten(transform(array_remove(sequence(GREATEST(min_ngrams, 2) - 1, max_ngrams), GREATEST(min_ngrams, 2) - 1), (_ngrams_size, _ngrams_size_position) -> transform(slice(_terms_of_kept, _ngrams_size, greatest(2147483646 - _ngrams_size + 1, 0)), (_ngrams_item, _ngrams_i) -> CASE
            WHEN _ngrams_size = 2
            THEN try_element_at(_terms_of_kept, CAST((_ngrams_i + 1) AS INT)) || ' ' || _ngrams_item
            ELSE array_join(slice(_terms_of_kept, (_ngrams_i + 1), greatest(((_ngrams_i + 1) + _ngrams_size - 1) - (_ngrams_i + 1) + 1, 0)), ' ')
          END))))
        END
        ELSE _terms_of_kept
      END), _terms_of_word_terms -> CASE
        WHEN (min_char_ngrams IS NOT NULL)
        THEN concat(_terms_of_word_terms, flatten(transform(_terms_of_kept, (_terms_of_token, _terms_of_token_position) -> transform(array((' ' || _terms_of_token || ' ')), _char_ngrams_padded -> transform(array(split(_char_ngrams_padded, '')), _char_ngrams_characters -> transform(CASE
          WHEN LENGTH(_char_ngrams_padded) < min_char_ngrams THEN array(_char_ngrams_padded)
          WHEN max_char_ngrams > 1
          THEN concat(CASE
            WHEN (min_char_ngrams = 1) THEN _char_ngrams_characters
            ELSE slice(_char_ngrams_characters, 1, greatest(0 - 1 + 1, 0))
          END, flatten(transform(array_remove(sequence(GREATEST(min_char_ngrams, 2) - 1, max_char_ngrams), GREATEST(min_char_ngrams, 2) - 1), (_ngrams_size, _ngrams_size_position) -> transform(slice(_char_ngrams_characters, _ngrams_size, greatest(2147483646 - _ngrams_size + 1, 0)), (_ngrams_item, _ngrams_i) -> CASE
            WHEN _ngrams_size = 2
            THEN try_element_at(_char_ngrams_characters, CAST((_ngrams_i + 1) AS INT)) || '' || _ngrams_item
            ELSE array_join(slice(_char_ngrams_characters, (_ngrams_i + 1), greatest(((_ngrams_i + 1) + _ngrams_size - 1) - (_ngrams_i + 1) + 1, 0)), '')
          END))))
          ELSE _char_ngrams_characters
        END, (_char_ngrams_ngram, _char_ngrams_ngram_position) -> ('C:' || _char_ngrams_ngram)))[0])[0])))
        ELSE _terms_of_word_terms
      END)[0])[0])[0]) AS term,
      1 AS count
    FROM (SELECT doc, text, settings.* FROM _nb_documents CROSS JOIN _nb_settings AS settings) AS documents
  ) AS occurrences
  GROUP BY doc, term
) AS doc_terms
CROSS JOIN _nb_settings AS settings
LEFT JOIN (SELECT * FROM _nb_term_weights) AS weights ON weights.term = doc_terms.term
WHERE CASE WHEN (`unknown` = 'smooth') THEN TRUE ELSE node IS NOT NULL END
{%- endmacro %}

{% macro spark__class_odds_bests(given) -%}
SELECT
  scores.*, MAX(log_score) OVER (PARTITION BY doc) AS best,
  1 / (temperature * POWER(1 + known_terms, length_power) * POWER(
    (ABS((MAX(log_score) OVER (PARTITION BY doc) - AVG(log_score) OVER (PARTITION BY doc))) + 0.001), spread_power
  )) AS sharpness
FROM (
  WITH _scores_terms AS ({{ sqlnb.spark__scores_terms(given) }}),
  _scores_sums AS (SELECT * FROM (
    SELECT
      doc, node, SUM(value * lift) AS lift, SUM(value) AS total, SQRT(SUM(value * value)) AS length,
      SUM(known) AS known_terms
    FROM _scores_terms
    GROUP BY doc, node
  ) WHERE rand() >= 0)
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

{% macro spark__decisions_class_odds(given) -%}
WITH _class_odds_bests AS ({{ sqlnb.spark__class_odds_bests(given) }})
SELECT
  *,
  CASE WHEN log_score >= (best - 1e-11 * ABS(best)) THEN 0 ELSE best - log_score END AS gap,
  EXP((log_score - best) * sharpness) AS odds
FROM _class_odds_bests
{%- endmacro %}

{% macro spark__decisions_sums(given) -%}
SELECT
  doc, actual, known_terms, min(sharpness) AS sharpness, MIN(class) FILTER(WHERE gap = 0) AS class,
  COUNT(*) FILTER(WHERE gap = 0) AS winners, MIN(gap) FILTER(WHERE gap > 0) AS next_gap, SUM(odds) AS total,
  SUM(odds) FILTER(WHERE class = actual) AS actual_odds
FROM _decisions_class_odds
GROUP BY doc, actual, known_terms
{%- endmacro %}

{% macro spark__read_settings(given) -%}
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
  CAST(MIN(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS `min_ngrams`,
  CAST(MIN(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS `min_char_ngrams`,
  CAST(MAX(CASE WHEN name = 'ngrams' THEN value END) AS INT) AS `max_ngrams`,
  CAST(MAX(CASE WHEN name = 'char_ngrams' THEN value END) AS INT) AS `max_char_ngrams`,
  collect_list(term) FILTER(WHERE kind = 'stop_word') AS stop_list,
  COUNT(*) FILTER(WHERE name = 'label_column') AS levels, COUNT(*) FILTER(WHERE name = 'format_version') AS models
FROM {{ given.model }}
WHERE kind IN ('setting', 'stop_word')
{%- endmacro %}

{% macro spark__nb_settings(given) -%}
WITH _read_settings AS ({{ sqlnb.spark__read_settings(given) }})
SELECT *
FROM _read_settings
WHERE
  CASE
    WHEN if((models <> 1), raise_error('sqlnb: ' || 'The first table is not one sqlnb model. Pass a table made by train or by export.'), false)
    THEN NULL
    WHEN if((format_version > 2), raise_error('sqlnb: ' || 'The model has a newer format than this SQL. Upgrade sqlnb.'), false)
    THEN NULL
    WHEN if((levels > 1), raise_error('sqlnb: ' || 'This SQL cannot score a model with a hierarchy. Use sqlnb restore.'), false)
    THEN NULL
    WHEN if((multi_label = 1), raise_error('sqlnb: ' || 'This SQL does not work with several labels per text. Use sqlnb restore.'), false)
    THEN NULL
    WHEN if((NOT tokenizer IN ('words', 'symbols', 'sklearn', 'whitespace')), raise_error('sqlnb: ' || ('This SQL lacks the tokenizer ' || tokenizer || '. Upgrade sqlnb.')), false)
    THEN NULL
    WHEN if((concat_ws('', CASE WHEN pattern IS NOT NULL THEN ' pattern' ELSE '' END, CASE WHEN stem IS NOT NULL THEN ' stem' ELSE '' END) <> ''), raise_error('sqlnb: ' || ('This SQL cannot score a model with' || concat_ws('', CASE WHEN pattern IS NOT NULL THEN ' pattern' ELSE '' END, CASE WHEN stem IS NOT NULL THEN ' stem' ELSE '' END) || '.')), false)
    THEN NULL
    ELSE TRUE
  END
{%- endmacro %}

{% macro spark__nb_completeness(given) -%}
SELECT
  CASE
    WHEN if((models = 1 AND NOT has_all_rows), raise_error('sqlnb: ' || 'Some rows of the model are missing or repeated.'), false)
    THEN NULL
    ELSE TRUE
  END AS is_whole
FROM (
  SELECT
    COUNT(*) FILTER(WHERE name = 'format_version') AS models,
    COUNT(*) FILTER(WHERE kind = 'class') BETWEEN 1 AND COUNT(*) FILTER(WHERE kind = 'bias')
    AND COALESCE(
      MAX(CASE WHEN name = 'model_rows' THEN value END) = COUNT(*) FILTER(WHERE NOT kind IN ('setting', 'probe')), TRUE
    ) AS has_all_rows
  FROM {{ given.model }}
) AS extent
{%- endmacro %}

{% macro spark__nb_term_weights(given) -%}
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

{% macro spark__string(given) -%}
'{{ given | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\{') | replace('\x00', '\\u0000') }}'
{%- endmacro %}

{% macro spark__name(given) -%}
{{- sqlnb.require('${' not in given, 'Spark would misread the name ' ~ given) -}}
`{{ given | replace('`', '``') }}`
{%- endmacro %}
