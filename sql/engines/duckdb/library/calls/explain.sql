-- The columns of sqlnb_predict, with the runner_up and the n terms that most decide between the two.
--   contribution = value * (weight for the winner - weight for the runner-up)
-- Takes: source_table, text_column, n, predict
WITH numbered AS MATERIALIZED (SELECT row_number() OVER () AS sqlnb_doc, * FROM query_table($source_table)),
texts AS NOT MATERIALIZED (SELECT sqlnb_doc, $text_column FROM numbered),
added AS (SELECT [option.added_by_explain]),
documents AS NOT MATERIALIZED (SELECT * FROM engine.macros.checked(texts, numbered, added) WHERE engine.library.one_label('sqlnb_explain')),
predicted AS MATERIALIZED (SELECT * FROM input.predict(documents)),
rivals AS (
  SELECT doc, class, 3 - 2 * place AS sign
  FROM predicted
  CROSS JOIN (VALUES (1), (2)) AS places(place)
  JOIN model.leaves ON CAST(label AS VARCHAR) COLLATE "C" = CAST(candidates[place].label AS VARCHAR) COLLATE "C"
  WHERE len(candidates) = 2
),
terms AS (
  SELECT doc, counts.term, lift, count.value(count, idf) AS value
  FROM (SELECT doc, term, sum(count) AS count FROM library.doc_terms(documents) GROUP BY doc, term) AS counts
  CROSS JOIN model.settings
  LEFT JOIN model.term_weights AS shared ON shared.term = counts.term AND node = 0
  WHERE CASE WHEN option.smooth THEN true ELSE node IS NOT NULL END
),
lengths AS (SELECT doc, CASE WHEN option.tfidf THEN count.fast.norm(value) ELSE 1 END AS length FROM terms, model.settings GROUP BY doc, weighting),
contributions AS (
  SELECT doc, terms.term, sum(sign * value / length * weigh.weight(scale, base, terms.lift, own.lift)) AS contribution
  FROM terms
  JOIN lengths USING (doc)
  JOIN rivals USING (doc)
  JOIN model.node_weights AS nodes ON nodes.node = class
  LEFT JOIN model.term_weights AS own ON own.term = terms.term AND own.node = class
  GROUP BY doc, terms.term
)
SELECT
  numbered.* EXCLUDE (sqlnb_doc), predicted.* EXCLUDE (doc, text, actual, candidates), predicted.candidates[2].label AS runner_up,
  CASE WHEN known_terms IS NOT NULL THEN coalesce(reasons, []) END AS reasons
FROM numbered
JOIN predicted ON predicted.doc = sqlnb_doc
LEFT JOIN score.explain.strongest(contributions, $n) ON strongest.doc = sqlnb_doc
ORDER BY sqlnb_doc
