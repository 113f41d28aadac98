-- assess/held_out/judged.sql with a list of classes as `actual`. A label that a fold's model never
-- saw gets a log score that no threshold lets through.
-- Takes: alphas, scores, documents
WITH scored AS (SELECT DISTINCT doc, known_terms FROM input.scores),
copies AS (
  SELECT
    documents.doc * $alphas + scored.doc % $alphas AS copy, scored.doc, known_terms,
    multi_label.classes(label, labels) AS actual
  FROM scored
  JOIN input.documents ON documents.original = scored.doc // $alphas
  CROSS JOIN (SELECT list(label ORDER BY class) AS labels FROM model.leaves)
)
SELECT copy AS doc, copies.actual, copies.known_terms, class, coalesce(log_score, -multi_label.logit(1)) AS log_score
FROM copies
CROSS JOIN model.leaves
LEFT JOIN input.scores USING (doc, class)
