-- Each row of a table or view, in its order, with predicted_label, probability, margin and known_terms.
-- With several labels per text, predicted_labels and probabilities take the place of the first three.
--   FROM sqlnb_predict('router', 'inbox', body, min_probability := 0.8, otherwise := 'triage');
-- Takes: source_table, text_column, min_probability, otherwise, top_k
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source_table)),
texts AS NOT MATERIALIZED (SELECT sqlnb_doc, $text_column FROM numbered),
added AS (SELECT [option.added_by_predict, if($top_k > 0, 'candidates', NULL)]),
documents AS NOT MATERIALIZED (SELECT * FROM engine.macros.checked(texts, numbered, added) WHERE text IS NOT NULL),
scores AS NOT MATERIALIZED (SELECT * FROM library.text_scores(documents)),
winners AS (
  SELECT
    doc,
    {
      'predicted_label':
        if(score.passes(probability, known_terms, coalesce($min_probability, thresholds[class])), labels[class], $otherwise),
      'probability': probability, 'margin': margin, 'known_terms': CAST(known_terms AS BIGINT)
    } AS added,
    list_transform(ranking, lambda ranked, i: {'label': labels[ranked], 'probability': ranked_probabilities[i]}) AS candidates
  FROM library.decisions(scores, $top_k), (
    SELECT list(label ORDER BY class) AS labels, list(threshold ORDER BY class) AS thresholds
    FROM model.leaves LEFT JOIN model.thresholds USING (class)
  )
),
either_kind AS (
  SELECT doc, (added, candidates) AS winner FROM winners WHERE NOT engine.library.has_lists()
  UNION ALL BY NAME
  SELECT doc, (added, candidates) AS lists FROM engine.library.label_lists(scores, $min_probability, $top_k) WHERE engine.library.has_lists()
),
chosen AS (SELECT doc, struct_extract(either_kind, if(engine.library.has_lists(), 'lists', 'winner')) AS found FROM either_kind),
predictions AS (SELECT doc, unnest(found[1]), found[2] AS candidates FROM chosen),
wanted AS (SELECT COLUMNS(lambda name: name <> 'candidates' OR $top_k IS NOT NULL) FROM predictions)
SELECT numbered.* EXCLUDE (sqlnb_doc), wanted.* EXCLUDE (doc)
FROM numbered
LEFT JOIN wanted ON wanted.doc = numbered.sqlnb_doc
-- The planner drops all that an empty model would score, and with it the settings' own error.
WHERE (
  SELECT CASE
    WHEN $otherwise IS NOT NULL AND multi_label = 1 THEN error('otherwise does not work with several labels per text.')
    ELSE models = 1 AND is_whole AND engine.macros.check_options(
      $top_k, [CAST($min_probability AS DOUBLE)], $otherwise, $min_probability IS NOT NULL OR EXISTS (SELECT * FROM model.thresholds)
    )
  END
  FROM model.settings, model.completeness
)
ORDER BY numbered.sqlnb_doc
